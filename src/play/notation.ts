import { ok, type Refusal, type Result, refuse } from '../core/result.ts';
import { quote } from '../core/text.ts';
import { TileBag } from '../tiles/tile-bag.ts';
import type { Tile, TileSet } from '../tiles/tile-set.ts';
import { MAX_TILES } from '../tiles/tile-set-schema.ts';

/** Moves and rulings are written as a verb and its operands: `play HIKE`, `draw`. */
export function splitVerb(text: string): [verb: string, ...operands: string[]] {
  const [verb = '', ...operands] = text.trim().split(/\s+/);
  return [verb.toLowerCase(), ...operands];
}

/** Refuses text that is no move, showing the shapes that are. */
export function badNotation(text: string, shapes: string): Refusal {
  return refuse('bad-notation', `${quote(text)} is not a move. Write ${shapes}.`);
}

/** The tiles of a word that a player gave. */
export function readPlayedWord(tileSet: TileSet, word: string): Result<Tile[]> {
  const tiles = tileSet.readWord(word);
  return tiles ? ok(tiles) : refuse('bad-tiles', `The tiles cannot spell ${quote(word)}.`);
}

/** The bag of a deal, in drawing order. Each state keeps a copy, so its size is limited. */
export function readBag(tileSet: TileSet, text: string): Result<TileBag> {
  const tiles = tileSet.readTiles(text);
  if (!tiles.ok) return tiles;
  return tiles.value.length > MAX_TILES
    ? refuse('over-limit', `A bag may hold at most ${MAX_TILES} tiles.`)
    : ok(new TileBag(tileSet, tiles.value));
}
