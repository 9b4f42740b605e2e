import { at } from '../core/lists.ts';
import { counted } from '../core/text.ts';
import type { Tile, TileSet } from '../tiles/tile-set.ts';

/** Gives a word away in three steps: how it starts, how long it is, the word. */
export function wordHintSteps(
  tileSet: TileSet,
  word: readonly Tile[],
  firstStep = `A good word starts with ${tileSet.face(at(word, 0))}.`,
): string[] {
  return [
    firstStep,
    `It is ${counted(word.length, 'tile')} long.`,
    `It is ${tileSet.spell(word)}.`,
  ];
}
