// Strip Words draws the bag's tiles and plays them as `Letter`s.

import { range } from '../../core/lists.ts';
import type { Tile, TileSet } from '../../tiles/tile-set.ts';
import { Board } from './board.ts';
import type { Hand } from './hand.ts';
import { Letter } from './letter.ts';

/** A word, and the square of its first letter. */
export interface Laying {
  readonly word: readonly Tile[];
  readonly square: number;
}

export function letterOf(tileSet: TileSet, tile: Tile): Letter {
  return new Letter(tileSet.face(tile), tileSet.points(tile));
}

export function tilesIn(tileSet: TileSet, hand: Hand): Tile[] {
  return hand.slots.flatMap((letter) => (letter && tileSet.readWord(letter.getLetter())) ?? []);
}

/** The score of a word on an empty strip, or null if it does not fit there. */
export function scoreLaying(
  tileSet: TileSet,
  multipliers: readonly number[],
  { word, square }: Laying,
): number | null {
  const board = new Board(multipliers);
  const fits = word.every((tile, index) => board.play(letterOf(tileSet, tile), square + index));
  return fits ? board.getBoardScore() : null;
}

/** The word on each square where it fits, from the left. */
export function layingsOf(word: readonly Tile[], multipliers: readonly number[]): Laying[] {
  return range(multipliers.length - word.length + 1).map((square) => ({ word, square }));
}
