import { freshSeed } from '../tiles/random.ts';

const TIME_IN_ID = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d).*/;

export function newSaveId(now: Date): string {
  return saveIdFrom(now, freshSeed());
}

/** Ids sort by when the game began, and are safe as file names. */
export function saveIdFrom(begun: Date, hexDigits: string): string {
  return `${begun.toISOString().replace(/[-:.]/g, '')}-${hexDigits.slice(0, 12)}`;
}

export function isSaveId(text: string): boolean {
  return /^\d{8}T\d{9}Z-[0-9a-f]{12}$/.test(text);
}

/** Returns when the save `id` was created, to the minute, or null if `id` holds no timestamp. */
export function begunAt(id: string): number | null {
  const time = TIME_IN_ID.test(id) ? Date.parse(id.replace(TIME_IN_ID, '$1-$2-$3T$4:$5Z')) : NaN;
  return Number.isNaN(time) ? null : time;
}
