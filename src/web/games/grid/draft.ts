import { highest } from '../../../core/lists.ts';
import { type Refusal, refuse } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import { type Grid, type Path, tilesAlong } from '../../../games/grid/grid.ts';
import { findPaths, pathsSpelling } from '../../../games/grid/paths.ts';
import type { TileSet } from '../../../tiles/tile-set.ts';
import { isFacePrefix, type Stray, unmatchedText } from '../../table/stray.ts';

/** The word being made. */
export interface Draft {
  readonly path: Path;
  readonly stray?: Stray;
  /** Every path that a typed word could take, `path` among them. */
  readonly choices?: readonly Path[];
}

export const NO_DRAFT: Draft = { path: [] };

/** Adds typed letters, keeping to the tiles already selected where it can. */
export function typeInto(tileSet: TileSet, grid: Grid, draft: Draft, letters: string): Draft {
  const text = unmatchedText(tileSet, draft.stray, letters);
  if (text === null) return draft;
  const strayed = (refusal: Refusal) => ({ path: draft.path, stray: { text, refusal } });

  const word = tileSet.readWord(tileSet.spell(tilesAlong(grid, draft.path)) + text);
  if (word === null) return strayed(refuse('bad-tiles', `No tiles spell ${quote(text)}.`));
  const paths = findPaths(tileSet, grid, word);
  if (!paths.ok) return strayed(paths);
  const path = highest(pathsSpelling(grid, word), (one) => sharedStart(one, draft.path)) ?? [];
  return { path, choices: paths.value.map((one) => (hasSameTiles(one, path) ? path : one)) };
}

/** Takes back the last letter, however it was added. */
export function stepBack(tileSet: TileSet, grid: Grid, { path, stray, choices }: Draft): Draft {
  const kept = stray ? path : path.slice(0, -1);
  const text = stray?.text.slice(0, -1) ?? '';
  const isTyped = stray !== undefined || choices !== undefined;
  if (!isTyped || kept.length + text.length === 0) return { path: kept };
  // Typing what is left again brings its other paths, or its refusal, up to date.
  return typeInto(tileSet, grid, { path: kept }, text);
}

/** Whether more keys can turn the stray text into an unused tile of `grid`, as with the Q of QU. */
export function isTypingFace(tileSet: TileSet, grid: Grid, { path, stray }: Draft): boolean {
  const faces = grid.tiles.flatMap((tile, cell) => (grid.used[cell] ? [] : tileSet.face(tile)));
  return isFacePrefix(faces, stray, tileSet.spell(tilesAlong(grid, path.slice(-1))));
}

/** Moves a typed word on to the next of its paths. */
export function switchPath(draft: Draft): Draft {
  const { path, choices = [] } = draft;
  return { ...draft, path: choices[(choices.indexOf(path) + 1) % choices.length] ?? path };
}

function sharedStart(a: Path, b: Path): number {
  const parting = a.findIndex((cell, index) => cell !== b[index]);
  return parting < 0 ? a.length : parting;
}

function hasSameTiles(a: Path, b: Path): boolean {
  return a.every((cell) => b.includes(cell));
}
