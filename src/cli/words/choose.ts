// What `--words` and `--tiles` mean. A name is tried before a file: `./club` is always the file.

import { existsSync } from 'node:fs';
import { basename, parse } from 'node:path';
import { unwrap } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { BUILT_IN_NAME, type Lexicon } from '../../lexicon/lexicon.ts';
import { asListName } from '../../lexicon/list-names.ts';
import { onTiles, usualListNames } from '../../lexicon/pairing.ts';
import { loadLexicon } from '../../library/load-in-node.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { english, tileSets } from '../../tiles/tile-sets.ts';
import { fail, orFail } from '../failure.ts';
import { readInputFile } from '../input-file.ts';
import { withOwnWords, wordStore } from '../storage/own-words.ts';

export interface LexiconFlags {
  readonly words?: string;
  readonly tiles?: string;
}

/** The words that are playable: the chosen list, with the player's own allowed and banned. */
export async function chooseLexicon(flags: LexiconFlags): Promise<Lexicon> {
  return withOwnWords(await chooseList(flags));
}

export async function chooseList({ words, tiles }: LexiconFlags): Promise<Lexicon> {
  const tileSet = await chooseTileSet(tiles);
  return words === undefined ? usualList(tileSet ?? english) : chooseListFor(words, tileSet);
}

export async function chooseListFor(words: string, tileSet: TileSet | undefined): Promise<Lexicon> {
  const named = await listNamed(words, tileSet);
  if (named) return named;
  if (!existsSync(words)) {
    const choices = [BUILT_IN_NAME, ...(await wordStore.listNames())].join(', ');
    fail(`There is no file or imported list called ${quote(words)}. The lists are: ${choices}.`);
  }
  const { readListFile, noticeSkipped } = await import('./list-file.ts');
  const name = `file:${basename(words)}`;
  const { lexicon, report } = await readListFile(words, { name, tileSet });
  noticeSkipped(report);
  return lexicon;
}

export async function chooseTileSet(tiles: string | undefined): Promise<TileSet | undefined> {
  if (tiles === undefined) return undefined;
  const builtIn = tileSets.get(tiles.toLowerCase());
  if (builtIn) return builtIn;
  const stored = await wordStore.tileSet(tiles);
  if (stored) return orFail(stored, `The tile set ${quote(tiles)} cannot be opened`);
  if (!existsSync(tiles)) {
    const choices = [...tileSets.keys(), ...(await wordStore.tileSetNames())].join(', ');
    fail(`There is no file or tile set called ${quote(tiles)}. The sets are: ${choices}.`);
  }
  const { MAX_TILE_SET_BYTES, readTileSetFile } = await import('../../tiles/tile-set-file.ts');
  const file = await readInputFile(tiles, 'A tile set', MAX_TILE_SET_BYTES);
  return orFail(readTileSetFile(file, parse(tiles).name), tiles);
}

async function usualList(tileSet: TileSet): Promise<Lexicon> {
  for (const name of usualListNames(tileSet)) {
    const list = await listNamed(name, tileSet);
    if (list) return list;
  }
  fail(
    `No word list for the ${tileSet.name} tiles is built in. Give one with --words FILE, ` +
      'or keep one with: tilewright words import.',
  );
}

async function listNamed(text: string, tileSet: TileSet | undefined): Promise<Lexicon | null> {
  if (asListName(text) === BUILT_IN_NAME)
    return (await loadLexicon()).withTileSet(tileSet ?? english);
  const stored = await wordStore.list(text);
  if (stored === null) return null;

  const list = orFail(stored, `The list ${quote(text)} cannot be opened`);
  return tileSet ? unwrap(onTiles(list, tileSet)) : list;
}
