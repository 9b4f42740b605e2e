import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { isOnTime, streaksOf } from '../../src/play/streaks.ts';

function daily(date, begun = `${date}T12:00Z`, lastSaved = begun) {
  const id = `${new Date(begun).toISOString().replace(/[-:.]/g, '')}-0123456789ab`;
  const startedAt = new Date(begun).toISOString();
  const saved = { id, at: new Date(lastSaved).toISOString(), startedAt };
  return { options: { date }, players: ['human'], saved };
}

describe('a Daily is on time', () => {
  test.each([
    ['at the first minute in Kiribati', '2027-03-28T00:00+14:00', true],
    ['at the last minute on Baker Island', '2027-03-28T23:59-12:00', true],
    ['late on the day that the clocks went forward in London', '2027-03-28T23:59+01:00', true],
    ['before the day has begun anywhere', '2027-03-27T23:59+14:00', false],
    ['after it has ended everywhere', '2027-03-29T00:00-12:00', false],
  ])('if begun %s: %s, %s', (_, begun, expected) => {
    expect(isOnTime(daily('2027-03-28', begun))).toBe(expected);
  });

  test('however much later it is finished, or undone and finished again', () => {
    expect(isOnTime(daily('2027-03-28', '2027-03-28T23:58Z', '2027-04-09T08:00Z'))).toBe(true);
  });

  test('by startedAt, whatever the time in its ID', () => {
    const record = daily('2027-03-28');
    const setStartTime = (startedAt) => ({ ...record, saved: { ...record.saved, startedAt } });
    expect(isOnTime(setStartTime('2027-03-30T12:00:00Z'))).toBe(false);
    expect(isOnTime(setStartTime(undefined))).toBe(false);
  });

  test('and no other game is', () => {
    expect(isOnTime({ ...daily('2027-03-28'), options: {} })).toBe(false);
    expect(isOnTime({ ...daily('2027-03-28'), saved: undefined })).toBe(false);
    expect(isOnTime({ ...daily('2027-03-28'), players: ['expert'] })).toBe(false);
  });
});

test('a streak lasts until a whole day has been missed', () => {
  const played = ['2027-12-30', '2027-12-31', '2028-01-01'].map((date) => daily(date));
  expect(streaksOf(played, '2028-01-01')).toEqual({ current: 3, longest: 3 });
  expect(streaksOf(played, '2028-01-02')).toEqual({ current: 3, longest: 3 });
  expect(streaksOf(played, '2028-01-03')).toEqual({ current: 0, longest: 3 });
});

test('a day made up later does not mend a streak', () => {
  const late = daily('2028-02-29', '2028-03-01T18:00Z');
  const played = [daily('2028-02-28'), late, daily('2028-03-01')];
  expect(streaksOf(played, '2028-03-01')).toEqual({ current: 1, longest: 1 });
});

test('streaks are the runs in the calendar, whatever the order and the repeats', () => {
  const DAYS = 14;
  const dateOf = (day) => new Date(Date.UTC(2028, 1, 22 + day)).toISOString().slice(0, 10);
  fc.assert(
    fc.property(fc.array(fc.nat(DAYS - 1), { maxLength: 30 }), (days) => {
      const marks = range(DAYS).map((day) => (days.includes(day) ? 'x' : ' '));
      const runs = marks.join('').replace(/ $/, '').split(' ');
      const played = days.map((day) => daily(dateOf(day)));
      expect(streaksOf(played, dateOf(DAYS - 1))).toEqual({
        current: runs.at(-1).length,
        longest: Math.max(...runs.map((run) => run.length)),
      });
    }),
  );
});
