// The page is in English, and the first use of `Intl` costs as much as drawing a screen.

import { at } from '../../core/lists.ts';

export const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');
export const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );

/** A date's place in `WEEKDAYS`. `Date` counts from Sunday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + WEEKDAYS.length - 1) % WEEKDAYS.length;
}

/** `2027-01-31` as `Sunday 31 January`, with the year unless it is this one. */
export function dayName(date: string): string {
  // With a time and no zone, it is the player's own day.
  const day = new Date(`${date}T12:00`);
  return `${at(WEEKDAYS, weekdayOf(date))} ${day.getDate()} ${at(MONTHS, day.getMonth())}${yearOf(day)}`;
}

/** A time in ISO 8601 as `31 Jan`, with the year unless it is this one. */
export function shortDate(time: string): string {
  const date = new Date(time);
  // A record's time can be well formed and yet not one that `Date` reads.
  if (Number.isNaN(date.getTime())) return 'Undated';
  return `${date.getDate()} ${at(MONTHS, date.getMonth()).slice(0, 3)}${yearOf(date)}`;
}

/** A time in ISO 8601 as `5 min ago`, or as its date after a day. */
export function timeAgo(time: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  if (!(minutes >= 0 && minutes < 24 * 60)) return shortDate(time);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ago`;
  return minutes > 0 ? `${minutes} min ago` : 'just now';
}

function yearOf(date: Date): string {
  return date.getFullYear() === new Date().getFullYear() ? '' : ` ${date.getFullYear()}`;
}
