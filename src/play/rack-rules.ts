import { without } from '../core/lists.ts';
import { type Refusal, refuse } from '../core/result.ts';
import { MIN_RACK_WORD } from '../lexicon/anagrams.ts';
import type { Tile, TileSet } from '../tiles/tile-set.ts';

/** Grid plants a short list's words, but a rack holds whatever comes out of the bag. */
export const FEWEST_FOR_A_RACK = 300;

/** What is left of these tiles once the rack has supplied all that it can. */
export function tilesLacking(rack: readonly Tile[], tiles: readonly Tile[]): readonly Tile[] {
  return rack.reduce((rest, tile) => without(rest, [tile]) ?? rest, tiles);
}

/** Why a rack cannot give up these tiles, or null if it can. */
export function refuseUnheld(
  tileSet: TileSet,
  rack: readonly Tile[],
  tiles: readonly Tile[],
): Refusal | null {
  const [missing] = tilesLacking(rack, tiles);
  if (missing === undefined) return null;
  const face = tileSet.face(missing);
  const lack = rack.includes(missing) ? `too few of the letter ${face}` : `no ${face}`;
  return refuse('not-in-hand', `Your hand has ${lack}.`);
}

/** Why a rack cannot play this word, leaving the lexicon aside, or null if it can. */
export function refuseRackWord(
  tileSet: TileSet,
  rack: readonly Tile[],
  word: readonly Tile[],
): Refusal | null {
  if (word.length >= MIN_RACK_WORD) return refuseUnheld(tileSet, rack, word);
  return refuse('too-short', `A word needs at least ${MIN_RACK_WORD} letters.`);
}
