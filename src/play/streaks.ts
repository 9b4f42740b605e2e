// Which result of a Daily stands, which count towards a streak, and how long the streaks are.

import { type GameRecord, isSolo } from './record.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** Counted from its midnight in UTC, a date starts in Kiribati and ends on Baker Island. */
const [FIRST_DAWN_MS, LAST_DUSK_MS] = [-14 * HOUR_MS, DAY_MS + 12 * HOUR_MS];

export interface Streaks {
  /** The days in a row up to today, or up to yesterday while today's is still to finish. */
  readonly current: number;
  readonly longest: number;
}

/** All that a streak needs of a record. */
type Outline = Pick<GameRecord, 'options' | 'players' | 'saved'>;

/** The day, as `2027-01-31`, whose Daily has these options, if any. */
export function dailyDate(options: object): string | undefined {
  return 'date' in options && typeof options.date === 'string' ? options.date : undefined;
}

/** Whether a game is a Daily that the player played, and did not just watch a bot play. */
export function isOwnDaily(record: Outline): boolean {
  return dailyDate(record.options) !== undefined && isSolo(record);
}

/**
 * Sorts finished games so that the result which stands for a Daily comes first. Repeats come last.
 * Records of versions 1 and 2 have no `isRepeat`, and among them the lowest ID stands.
 */
export function standingFirst<
  Save extends { readonly id: string; readonly record: Pick<GameRecord, 'saved'> },
>(finished: readonly Save[]): Save[] {
  const getRank = ({ record }: Save) => (record.saved?.isRepeat ? 1 : 0);
  return finished.toSorted((a, b) => getRank(a) - getRank(b) || (a.id < b.id ? -1 : 1));
}

/**
 * Whether `record` is a Daily whose `saved.startedAt` falls on its date in some time zone. The
 * player's own time zone and the time of the last move do not affect the result.
 */
export function isOnTime(record: Outline): boolean {
  const { options, saved } = record;
  if (saved?.startedAt === undefined || !isOwnDaily(record)) return false;
  const delay = Date.parse(saved.startedAt) - firstDawnOf(dailyDate(options) ?? '');
  return delay >= 0 && delay < LAST_DUSK_MS - FIRST_DAWN_MS;
}

/** When it first was that date anywhere, before which its Daily cannot have been begun. */
export function firstDawnOf(date: string): number {
  return Date.parse(date) + FIRST_DAWN_MS;
}

/** `finished` holds the records of finished games of any kind, in any order. */
export function streaksOf(finished: readonly Outline[], today: string): Streaks {
  const dates = finished.filter(isOnTime).map(({ options }) => dailyDate(options) ?? '');
  const days = [...new Set(dates.map(dayNumber))].sort((a, b) => a - b);
  const runUpTo = new Map<number, number>();
  let longest = 0;
  for (const day of days) {
    const run = (runUpTo.get(day - 1) ?? 0) + 1;
    runUpTo.set(day, run);
    longest = Math.max(longest, run);
  }
  const now = dayNumber(today);
  return { current: runUpTo.get(now) ?? runUpTo.get(now - 1) ?? 0, longest };
}

/** A bare date is read as UTC, where every day is as long as the next. */
function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}
