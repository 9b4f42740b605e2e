// The best arrangement in Classic. Any set of tiles scores most with the highest points on the
// highest multipliers. The catch is that naming a letter plays its first tile in the hand, so on a
// short strip a later copy can be reached only by using the earlier ones. A hand is small enough to
// try every set that respects this.

import { at, highest, sum } from '../../core/lists.ts';
import type { SlotView } from './classic-types.ts';

type HeldLetter = NonNullable<SlotView>;

export interface ClassicPosition {
  readonly multipliers: readonly number[];
  readonly hand: readonly SlotView[];
  /** What is on the strip already. By default, nothing. */
  readonly squares?: readonly SlotView[];
}

export interface Placement extends HeldLetter {
  readonly square: number;
}

/** Where a Classic hand's letters go, and what they score. */
export interface Arrangement {
  /** Of the whole strip, with what was on it already. */
  readonly score: number;
  /** In an order that they can be played in. */
  readonly placements: readonly Placement[];
}

/** The top-scoring way to lay a Classic hand on the empty squares. */
export function bestArrangement({ multipliers, hand, squares = [] }: ClassicPosition): Arrangement {
  const scoreOn = (square: number, slot: SlotView) => (slot?.points ?? 0) * at(multipliers, square);
  const scored = sum(squares.map((slot, square) => scoreOn(square, slot)));
  const bestSquares = [...multipliers.keys()]
    .filter((square) => !squares[square])
    .sort((a, b) => at(multipliers, b) - at(multipliers, a));

  const arrange = (tiles: readonly HeldLetter[]): Arrangement => {
    const byPoints = [...tiles.keys()].sort((a, b) => at(tiles, b).points - at(tiles, a).points);
    const placements = tiles.map((tile, index) => ({
      ...tile,
      square: at(bestSquares, byPoints.indexOf(index)),
    }));
    return {
      score: scored + sum(placements.map((tile) => scoreOn(tile.square, tile))),
      placements,
    };
  };

  const held = hand.filter((slot) => slot !== null);
  const sets = playableSets(held, Math.min(held.length, bestSquares.length));
  return highest(sets.map(arrange), ({ score }) => score) ?? arrange([]);
}

/** Every choice of so many tiles, in hand order, that skips no earlier copy of a chosen letter. */
function playableSets([first, ...rest]: readonly HeldLetter[], size: number): HeldLetter[][] {
  if (size === 0) return [[]];
  if (first === undefined) return [];
  const otherLetters = rest.filter(({ letter }) => letter !== first.letter);
  return [
    ...playableSets(rest, size - 1).map((tiles) => [first, ...tiles]),
    ...playableSets(otherLetters, size),
  ];
}
