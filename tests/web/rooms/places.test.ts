import { expect, test } from 'vitest';
import { namingOf } from '../../../src/web/rooms/table/names.ts';
import {
  leadOf,
  ordinal,
  outcomeOf,
  ownOutcomeOf,
  placeText,
  racersOf,
} from '../../../src/web/rooms/table/places.ts';

const person = (name) => ({ player: 'human', name });
const seats = ['Ash', 'Birch', 'Cedar', 'Damson'].map(person);

function racing(scores, seat = null) {
  const standings = scores.map((score, seat) => ({ seat, score, words: 1, hasFinished: false }));
  return racersOf({ seats, seat, race: { timeLeft: 0, standings } });
}

test('equal scores share a place, and the next place is left out', () => {
  expect(racing([9, 5, 5, 1]).map(placeText)).toEqual(['1st', 'joint 2nd', 'joint 2nd', '4th']);
  expect([3, 11, 12, 21, 23].map(ordinal)).toEqual(['3rd', '11th', '12th', '21st', '23rd']);
});

test.each([
  [[0, 0], 0, 'Nobody has scored yet'],
  [[9, 5], 1, 'Ash leads with 9'],
  [[9, 5], 0, 'You lead by 4'],
  [[9, 9, 5], 1, 'You share the lead'],
  [[9, 9, 5], 2, '2 lead with 9'],
])('with scores of %j, seat %i reads "%s"', (scores, seat, text) => {
  const { who, how } = leadOf(racing(scores, seat));
  expect(`${who} ${how}`.trim()).toBe(text);
});

test('a race is won by one racer, or tied', () => {
  expect(ownOutcomeOf(racing([9, 5], 0))).toBe('You won');
  expect(ownOutcomeOf(racing([9, 9], 0))).toBe('You came joint 1st');
  expect(outcomeOf(racing([9, 5], 1))).toBe('Ash won');
  expect(outcomeOf(racing([9, 9], 1))).toBe('It’s a tie!');
});

test('only the viewer is You, and a long name is cut between letters in a sentence', () => {
  const long = '👩‍🚀'.repeat(4) + 'e\u0301'.repeat(13);
  const bot = { player: 'easy', name: '' };
  const { labels, names } = namingOf({
    seats: [person('Ash'), person('You'), person(long), bot],
    seat: 0,
  });
  expect(labels).toEqual(['You (Ash)', '“You”', long, 'Easy bot']);
  expect(names).toEqual(['You', '“You”', `${long.slice(0, -2)}…`, 'Easy bot']);
});

test('a race whose only racer was removed has an outcome', () => {
  expect(outcomeOf([])).toBe('Nobody is left');
});
