// Months are written `2027-01`. They are reckoned in UTC, where no day is short.

import { at, range } from '../../core/lists.ts';
import { MONTHS, WEEKDAYS, weekdayOf } from '../parts/dates.ts';

export const FIRST_MONTH = '2000-01';
const WEEK = WEEKDAYS.length;

export function isMonth(text: string): boolean {
  return /^\d{4}-(0[1-9]|1[0-2])$/.test(text) && text >= FIRST_MONTH;
}

/** The month of a date. */
export function monthOf(date: string): string {
  return date.slice(0, FIRST_MONTH.length);
}

export function dayBefore(date: string): string {
  return new Date(Date.parse(date) - 1).toISOString().slice(0, date.length);
}

export function monthAfter(month: string, count: number): string {
  const first = new Date(month);
  first.setUTCMonth(first.getUTCMonth() + count);
  return monthOf(first.toISOString());
}

/** `January 2027` */
export function monthName(month: string): string {
  const first = new Date(month);
  return `${at(MONTHS, first.getUTCMonth())} ${first.getUTCFullYear()}`;
}

/** A month's dates in weeks from Monday, with null for the days of the months on either side. */
export function weeksOf(month: string): (string | null)[][] {
  const lead = weekdayOf(`${month}-01`);
  const length = new Date(Date.parse(monthAfter(month, 1)) - 1).getUTCDate();
  const dateOf = (day: number) =>
    day >= 1 && day <= length ? `${month}-${String(day).padStart(2, '0')}` : null;
  return range(Math.ceil((lead + length) / WEEK)).map((week) =>
    range(WEEK).map((weekday) => dateOf(week * WEEK + weekday - lead + 1)),
  );
}
