// Which word list goes with which tiles.

import { ok, type Result, refuse } from '../core/result.ts';
import { quote } from '../core/text.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { BUILT_IN_NAME, type Lexicon } from './lexicon.ts';

/** The lists to try when only tiles are chosen: one named after them, then any built-in one. */
export function usualListNames(tileSet: TileSet): string[] {
  return [tileSet.name, ...(tileSet.isEnglish ? [BUILT_IN_NAME] : [])];
}

/** Whether a list can be played on these tiles, and is in their language. */
export function isMeantFor(list: Lexicon, tileSet: TileSet): boolean {
  const [ours, theirs] = [list.tileSet, tileSet].map(({ language }) => language.split('-')[0]);
  return ours === theirs && canMove(list, tileSet);
}

/** The list on other tiles, if it can be moved to them. */
export function onTiles(list: Lexicon, tileSet: TileSet): Result<Lexicon> {
  if (canMove(list, tileSet)) return ok(list.withTileSet(tileSet));
  return refuse(
    'bad-options',
    `The list ${quote(list.name)} was imported for the ${list.tileSet.name} tiles. ` +
      `Import its file again for the ${tileSet.name} ones.`,
  );
}

/** Importing folded away every accent that a list's own tiles lacked, and they cannot be put back. */
function canMove({ name, tileSet: own }: Lexicon, tileSet: TileSet): boolean {
  return name === BUILT_IN_NAME || tileSet.language === own.language || hasSameFaces(tileSet, own);
}

/** Whether both sets have the same faces, in any order. */
function hasSameFaces(first: TileSet, second: TileSet): boolean {
  const getSortedFaces = ({ letters }: TileSet) =>
    letters
      .map(({ face }) => face)
      .sort()
      .join();
  return getSortedFaces(first) === getSortedFaces(second);
}
