import { describe, expect, test } from 'vitest';
import { Board, Hand, Letter } from '../../../src/library/node.ts';

const OUT_OF_RANGE = [-1, 3, 0.5, Number.NaN];

test('a Letter is a character and its points', () => {
  const letter = new Letter('t', 3);
  const others = [new Letter('t', 3), new Letter('t', 2), new Letter('u', 3), null, 't:3'];
  expect(others.map((other) => letter.equals(other))).toEqual([true, false, false, false, false]);
  letter.setLetter('k');
  letter.setPoints(5);
  expect([letter.getLetter(), letter.getPoints(), String(letter)]).toEqual(['k', 5, 'k:5']);
});

describe('a Hand', () => {
  test('has 0 to 8 slots', () => {
    const sizes = [undefined, -5, 0, 4, 9, Infinity, Number.NaN].map((size) =>
      new Hand(size).getSize(),
    );
    expect(sizes).toEqual([8, 0, 0, 4, 8, 8, 0]);
  });

  test('keeps each letter in its slot', () => {
    const hand = new Hand(3);
    const [low, high] = [new Letter('g', 1), new Letter('g', 3)];
    expect([hand.insert(high, 2), hand.insert(low, 1), hand.insert(low, 2)]).toEqual([
      true,
      true,
      false,
    ]);
    expect([String(hand), hand.indexOf('g'), hand.indexOf('x')]).toEqual(['-,g:1,g:3', 1, -1]);
    expect([hand.remove(1), hand.remove(1), String(hand)]).toEqual([low, null, '-,-,g:3']);
  });

  test.each(OUT_OF_RANGE)('has nothing at %d', (index) => {
    const hand = new Hand(3);
    const results = [
      hand.insert(new Letter('a', 1), index),
      hand.getLetter(index),
      hand.remove(index),
    ];
    expect([...results, hand.getSize()]).toEqual([false, null, null, 3]);
  });
});

describe('a Board', () => {
  test('multiplies each letter by its square, from its own copy of the multipliers', () => {
    const multipliers = [3, 1, 2];
    const board = new Board(multipliers);
    multipliers.fill(9);
    const plays = [0, 2, 2].map((square) => board.play(new Letter('a', 10), square));
    expect(plays).toEqual([true, true, false]);
    expect([0, 1, 2].map((square) => board.getLetterScore(square))).toEqual([30, 0, 20]);
    expect([board.getBoardScore(), String(board)]).toEqual([50, 'a:10; -; a:10;']);
  });

  test.each(OUT_OF_RANGE)('has nothing at %d', (index) => {
    const board = new Board([3, 1, 2]);
    expect([board.play(new Letter('a', 1), index), board.getLetter(index)]).toEqual([false, null]);
    expect([board.getPointMult(index), board.getLetterScore(index)]).toEqual([0, 0]);
  });
});
