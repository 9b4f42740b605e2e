import { expect, test } from 'vitest';
import { newsOf } from '../../../src/web/rooms/wording.ts';

const person = (name) => ({ player: 'human', name });
const playing = (seat, names) => ({
  seats: names.map(person),
  seat,
  race: null,
  position: { turn: 0, scores: [12, 7, 3].slice(0, names.length) },
});

test.each([
  [0, 'Your turn · 12–7–3 with Birch and Cedar'],
  [2, 'Ash to play · 3–12–7 with Ash and Birch'],
  [null, 'Ash to play · 12–7–3 with 3 others'],
])('seat %s has its own score first, and the rest in the order named', (seat, news) => {
  expect(newsOf(playing(seat, ['Ash', 'Birch', 'Cedar']))).toBe(news);
});

test('a right-to-left name stays isolated when it is truncated', () => {
  const news = newsOf(playing(1, ['ד'.repeat(40), 'Birch']));
  expect(news).toContain(`\u2068${'ד'.repeat(16)}…\u2069 to play`);
});

test.each([
  [null, 'Final standings · Birch won'],
  [0, 'Final standings · You came 2nd'],
])('a finished race gives seat %s its outcome', (seat, news) => {
  const standings = [
    { seat: 1, score: 11, words: 1 },
    { seat: 0, score: 3, words: 3 },
  ];
  const room = { ...playing(seat, ['Ash', 'Birch']), race: { standings }, isOver: true };
  expect(newsOf(room)).toBe(news);
});

test('a long name is cut short', () => {
  const cut = `${'W'.repeat(16)}…`;
  expect(newsOf(playing(1, ['W'.repeat(40), 'Birch']))).toBe(`${cut} to play · 7–12 with ${cut}`);
});
