import { highest } from '../core/lists.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { AnagramSearch, type Rack } from './anagrams.ts';
import type { Lexicon } from './lexicon.ts';

const MAX_RACK_TILES = 32;
const BLANK = '?';
/** Far more than the largest rack takes to write. Longer text is refused unread. */
const MAX_RACK_TEXT = 1000;
const TOO_MANY_TILES = refuse('over-limit', `A rack may have at most ${MAX_RACK_TILES} tiles.`);

interface RackWord {
  /** In upper case. */
  readonly word: string;
  readonly score: number;
  readonly familiar: boolean;
}

/** What a rack spells. */
export interface RackSolution {
  /** Every word of two letters or more, in alphabetical order, once each at its best score. */
  readonly words: readonly RackWord[];
  /** The top-scoring word, the first on a tie. */
  readonly best: RackWord | null;
}

/** Reads tiles such as `retain?` or `[CH]ICO`, with `?` for a blank. */
export function readRack(tileSet: TileSet, text: string): Result<Required<Rack>> {
  if (text.trim().length > MAX_RACK_TEXT) return TOO_MANY_TILES;
  const parts = text.split(BLANK);
  const blanks = parts.length - 1;
  const tiles = tileSet.readTiles(parts.join(' '));
  if (!tiles.ok) return tiles;
  if (tiles.value.length + blanks > MAX_RACK_TILES) return TOO_MANY_TILES;
  return ok({ tiles: tiles.value, blanks });
}

export function writeRack(tileSet: TileSet, { tiles, blanks = 0 }: Rack): string {
  return tileSet.writeTiles(tiles) + BLANK.repeat(blanks);
}

/** Every word that a rack spells, and the best of them. */
export function solveRack(lexicon: Lexicon, rack: Rack): RackSolution {
  const { tileSet, familiar } = lexicon;
  const words: RackWord[] = [];
  new AnagramSearch(lexicon).forEach(rack, (word, score, number) =>
    words.push({ word: tileSet.spell(word), score, familiar: familiar.has(number) }),
  );
  return { words, best: highest(words, ({ score }) => score) };
}
