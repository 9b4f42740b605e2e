// Loads a CGP together with the lexicon and tiles that it declares.

import { ok, type Result } from '../../../../core/result.ts';
import { parseJson } from '../../../../core/schema.ts';
import { type CrosswordPosition, readCgp, readCgpNames } from '../../../../games/crossword/cgp.ts';
import type { DeclaredNames } from '../../../../lexicon/declared-names.ts';
import { Lexicon } from '../../../../lexicon/lexicon.ts';
import { TileSet } from '../../../../tiles/tile-set.ts';
import { readTileSet } from '../../../../tiles/tile-set-schema.ts';
import { english, isStandard } from '../../../../tiles/tile-sets.ts';
import type { Route } from '../../../app/route.ts';
import { chosenLexicon, loadDeclaredLexicon } from '../../../words/lexicons.ts';
import { librarian } from '../../../words/librarian.ts';
import { EMPTY_POSITION } from './edits.ts';

export interface LoadedPosition {
  readonly position: CrosswordPosition;
  /** Empty if no list is available for the tiles, and `lexiconError` then gives the reason. */
  readonly lexicon: Lexicon;
  readonly lexiconError?: string;
  /** The CGP's `lex`, if it has one. */
  readonly declaredName?: string;
}

/** Reads the query of a link from `createAnalysisLink`. Both `cgp` and `tiles` are optional. */
export async function loadLinkedPosition({
  cgp,
  tiles,
}: Route['query']): Promise<Result<LoadedPosition>> {
  const chosen = await chosenLexicon();
  if (!cgp) return chosen.ok ? ok({ position: EMPTY_POSITION, lexicon: chosen.value }) : chosen;
  const current = chosen.ok ? chosen.value : undefined;
  if (tiles !== undefined) {
    const json = parseJson(tiles, 'bad-tile-set');
    const tileSet = json.ok ? readTileSet(json.value) : json;
    return tileSet.ok ? loadPosition(cgp, [tileSet.value], current, tileSet.value) : tileSet;
  }
  // Links have always declared a standard tile set other than English.
  const tileSet = current?.tileSet ?? english;
  return loadPosition(cgp, isStandard(tileSet) ? [english, tileSet] : [tileSet, english], current);
}

/** Reads `cgp` as pasted into an editor whose lexicon is `current`. */
export function loadPastedPosition(cgp: string, current: Lexicon): Promise<Result<LoadedPosition>> {
  const { tileSet } = current;
  const names = readCgpNames(cgp);
  const isSameSet = names.ok && names.value.tileSetName === tileSet.name;
  return loadPosition(cgp, [tileSet, english], current, isSameSet ? tileSet : undefined);
}

/**
 * Reads `cgp` on `knownTileSet`, or else the tiles that it declares, or else the first of
 * `defaultTileSets` that fits. `current` judges it if it declares no lexicon and has the same tiles.
 */
async function loadPosition(
  cgp: string,
  defaultTileSets: readonly TileSet[],
  current: Lexicon | undefined,
  knownTileSet?: TileSet,
): Promise<Result<LoadedPosition>> {
  const names = readCgpNames(cgp);
  if (!names.ok) return names;
  const declared = knownTileSet ? ok(knownTileSet) : await findDeclaredTileSet(names.value);
  if (!declared.ok) return declared;
  const tileSet =
    declared.value ??
    defaultTileSets.find((each) => readCgp(each, cgp).ok) ??
    current?.tileSet ??
    english;
  const position = readCgp(tileSet, cgp);
  if (!position.ok) return position;

  const declaredName = names.value.lexiconName;
  const isCurrent =
    declaredName === undefined && current?.tileSet.name === tileSet.name && current.size > 0;
  const lexicon = isCurrent
    ? ok(current.withTileSet(tileSet))
    : await loadDeclaredLexicon(declaredName, tileSet);
  const loaded = { position: position.value, declaredName };
  if (lexicon.ok) return ok({ ...loaded, lexicon: lexicon.value });
  const emptyLexicon = Lexicon.fromWords([], { name: declaredName ?? tileSet.name, tileSet });
  return ok({ ...loaded, lexicon: emptyLexicon, lexiconError: lexicon.message });
}

async function findDeclaredTileSet(names: DeclaredNames): Promise<Result<TileSet | undefined>> {
  if ((names.lexiconName ?? names.tileSetName) === undefined) return ok(undefined);
  const found = await librarian.ask((jobs) => jobs.findTileSet(names));
  return found.ok ? ok(found.value && new TileSet(found.value)) : found;
}
