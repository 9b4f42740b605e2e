// The lexicon and tile set names that a GCG file or a CGP position declares, and the tiles they imply.

import { ok, type Result, refuse } from '../core/result.ts';
import { quote } from '../core/text.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { english, tileSets } from '../tiles/tile-sets.ts';
import { BUILT_IN_NAME } from './lexicon.ts';
import { asListName, suggestListName } from './list-names.ts';
import { fingerprintIn, plainName, withoutFingerprint } from './recorded-name.ts';

export interface DeclaredNames {
  readonly lexiconName?: string;
  readonly tileSetName?: string;
}

/** The tile sets that the user has imported, alone or with a word list. */
export interface TileSetCatalog {
  readonly tileSets: readonly TileSet[];
  readonly byListName: ReadonlyMap<string, TileSet>;
}

export const EMPTY_CATALOG: TileSetCatalog = { tileSets: [], byListName: new Map() };

/** Lexicon name prefixes by tile set name. The tile set's own name is a prefix too, as in Quackle. */
const LEXICON_PREFIXES: Readonly<Record<string, string>> = {
  english: 'America|CEL|Collins|CSW|ECWL|IWI|NSWL|NWL|OSPD|OSW|OTCWL|OWL|SOWPODS|TWL|WOW',
  catalan: 'DISC',
  dutch: 'DSW|SWL',
  french: 'FRA|ODS',
  german: 'CGL|Deutsch|RD',
  greek: '',
  italian: 'ZINGA',
  korean: '',
  norwegian: 'NSF',
  polish: 'OSPS',
  russian: '',
  slovene: 'SLV',
  spanish: 'FILE|FISE',
  swedish: 'SAOL',
  turkish: '',
};

/** A prefix, then the end or an edition number: `CSW24X` and `FISE-2` match, `discovery` does not. */
const LEXICON_NAME = /^([a-z]+)(?:[ _-]?\d.*)?$/i;

const TILE_SET_NAME_BY_PREFIX = new Map(
  Object.entries(LEXICON_PREFIXES).flatMap(([tileSetName, prefixes]) =>
    [tileSetName, ...(prefixes.toLowerCase().match(/\w+/g) ?? [])].map(
      (prefix) => [prefix, tileSetName] as const,
    ),
  ),
);

/** Returns the tile set name of a published lexicon, or undefined for any other `lexiconName`. */
function getPublishedTileSetName(lexiconName: string): string | undefined {
  return TILE_SET_NAME_BY_PREFIX.get(LEXICON_NAME.exec(lexiconName)?.[1]?.toLowerCase() ?? '');
}

/** Returns the lower-case name of the tile set that `names` declares or implies, if any. */
export function getTileSetName({
  lexiconName = '',
  tileSetName,
}: DeclaredNames): string | undefined {
  if (tileSetName !== undefined) return tileSetName.toLowerCase();
  // Only Tilewright writes a fingerprint, and it always declares tiles other than the English ones.
  return fingerprintIn(lexiconName) ? english.name : getPublishedTileSetName(lexiconName);
}

/**
 * Returns whether `lexiconName` is a published English lexicon while `tileSet` is in another language.
 * Programs write their default English lexicon into games of any language.
 */
export function isMisdeclaredEnglish(lexiconName: string, tileSet: TileSet): boolean {
  const isPublishedName = lexiconName !== BUILT_IN_NAME && !fingerprintIn(lexiconName);
  return (
    isPublishedName && !tileSet.isEnglish && getPublishedTileSetName(lexiconName) === english.name
  );
}

/** Returns the name under which a list called `lexiconName` would be imported, or null if none is valid. */
export function toListName(lexiconName: string): string | null {
  const name = plainName(lexiconName);
  return asListName(name) ?? suggestListName(name);
}

/**
 * Returns the name to declare in a CGP for other programs: `CSW21` for `csw21@5e1f…`, undefined for
 * the built-in list, and otherwise `lexiconName` itself.
 */
export function getExportName(lexiconName: string): string | undefined {
  if (lexiconName === BUILT_IN_NAME) return undefined;
  const name = withoutFingerprint(lexiconName);
  return getPublishedTileSetName(name) && /\d/.test(name) ? name.toUpperCase() : lexiconName;
}

/**
 * Returns the tile set that `names` declares or implies, or else that of the imported list it names.
 * The value is undefined if neither exists. Refuses a tile set that is not built in or in `catalog`.
 */
export function findTileSet(
  names: DeclaredNames,
  catalog: TileSetCatalog,
): Result<TileSet | undefined> {
  const { lexiconName = '' } = names;
  const listTileSet = catalog.byListName.get(toListName(lexiconName) ?? '');
  const name = getTileSetName(names);
  if (name === undefined) return ok(listTileSet);

  const candidates = [listTileSet, ...catalog.tileSets];
  const tileSet = tileSets.get(name) ?? candidates.find((set) => set?.name.toLowerCase() === name);
  if (tileSet) return ok(tileSet);
  // A published list that was imported with a tile set file has the right tiles under another name.
  const isPublishedPair = name === getPublishedTileSetName(lexiconName);
  if (listTileSet && isPublishedPair && !tileSets.has(listTileSet.name)) return ok(listTileSet);

  const subject =
    names.tileSetName === undefined
      ? `The word list ${quote(lexiconName)} is for the ${name} tiles, which are`
      : `The tile set ${quote(names.tileSetName)} is`;
  return refuse('bad-tile-set', `${subject} not built in or imported.`);
}
