// A tile set arrives as its data alone. The readers are large, and are loaded when they are needed.

import { expose } from 'comlink';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { tileSetAdopter } from '../../lexicon/adopt.ts';
import { type DeclaredNames, EMPTY_CATALOG, findTileSet } from '../../lexicon/declared-names.ts';
import { namedForRecords } from '../../lexicon/fingerprint.ts';
import { BUILT_IN_NAME } from '../../lexicon/lexicon.ts';
import { judgeOwnWords, type Verdict } from '../../lexicon/own-words.ts';
import type { LexiconData } from '../../lexicon/packing.ts';
import { fingerprintIn, withoutFingerprint } from '../../lexicon/recorded-name.ts';
import type { WordListReport } from '../../lexicon/word-list/report.ts';
import { openOwnWords } from '../../lexicon/word-store.ts';
import { wordListReader } from '../../library/read-word-list.ts';
import { keepCopy, listOfRecord } from '../../play/game-lexicons.ts';
import { loadTileSetCatalog, resolveLexicon } from '../../play/lexicon-resolution.ts';
import { TileSet, type TileSetData } from '../../tiles/tile-set.ts';
import { english } from '../../tiles/tile-sets.ts';
import { dataOf } from '../thinking/cloned-lexicon.ts';
import { readChoice, type Words } from './choice.ts';
import {
  chooseList,
  chooseTiles,
  loadBuiltIn,
  removeList,
  removeTileSet,
  wordStore,
} from './library.ts';
import { takeStock } from './stock.ts';

interface Prepared {
  readonly list: LexiconData;
  /** With the player's own words, if they make a difference. */
  readonly amended?: LexiconData;
}

const jobs = {
  takeStock,
  removeList,
  removeTileSet,
  chooseList: (name: string) => chooseList(name),
  chooseTiles: (tileSet: TileSetData) => chooseTiles(new TileSet(tileSet)),

  async judge(typed: readonly string[], verdict: Verdict): Promise<Result<unknown>> {
    const tileSet = new TileSet((await readChoice())?.tileSet ?? english);
    return wordStore.changeOwnWords((words) => judgeOwnWords(words, typed, verdict, [tileSet]));
  },

  async findTileSet(names: DeclaredNames): Promise<Result<TileSetData | undefined>> {
    const found = findTileSet(
      names,
      await loadTileSetCatalog(wordStore).catch(() => EMPTY_CATALOG),
    );
    return found.ok ? found : refuse(found.code, `${found.message} Import its file under Words.`);
  },

  /** Returns the name, as a record would hold it, of the list that `resolveLexicon` selects. */
  async resolveLexiconName(
    lexiconName: string | undefined,
    tileSetData: TileSetData,
  ): Promise<Result<string>> {
    const tileSet = new TileSet(tileSetData);
    const request = { lexiconName, tileSet, chosenListName: (await readChoice())?.list };
    const list = await resolveLexicon(request, { store: wordStore, loadBuiltIn }).catch(() => null);
    // With storage turned off there is only the built-in list.
    if (!list)
      return tileSet.isEnglish
        ? ok(BUILT_IN_NAME)
        : refuse('bad-lexicon', 'The word lists cannot be read.');
    if (!list.ok) return refuse(list.code, `${list.message} Lists are imported under Words.`);
    return ok((fingerprintIn(list.value.name) ? list.value : namedForRecords(list.value)).name);
  },

  /** Keeps the list, in place of any with its name, and chooses it. */
  async importList(
    source: Blob | string,
    { name, tileSet, keepCapitals }: { name: string; tileSet: TileSetData; keepCapitals: boolean },
    onProgress: (share: number) => void,
  ): Promise<Result<WordListReport>> {
    const file = typeof source === 'string' ? source : await bytesIn(source);
    const options = { name, tileSet: new TileSet(tileSet), keepCapitals, onProgress };
    const read = await wordListReader(loadBuiltIn)(file, options);
    if (!read.ok) return read;
    await wordStore.keepList(read.value.lexicon);
    const chosen = await chooseList(name);
    return chosen.ok ? ok(read.value.report) : chosen;
  },

  /** Gives the name that the set is kept under. */
  async importTileSet(file: Blob, name: string): Promise<Result<string>> {
    const { MAX_TILE_SET_BYTES, readTileSetFile } = await import('../../tiles/tile-set-file.ts');
    // One byte too many is enough for it to be refused by its size.
    const read = readTileSetFile(await bytesIn(file.slice(0, MAX_TILE_SET_BYTES + 1)), name);
    if (!read.ok) return read;
    const adopt = await tileSetAdopter(wordStore);
    return ok((await adopt(read.value)).name);
  },

  /** A puzzle that everyone shares takes no notice of the player's own words. */
  async needOf(id: string, options: object): Promise<'nothing' | 'list-alone' | 'own-words'> {
    const game = await (await import('../thinking/load-game.ts')).loadGame(id);
    if (game.ok && !game.value.judgesWords) return 'nothing';
    return game.ok && game.value.series?.(options) ? 'list-alone' : 'own-words';
  },

  async prepare(words: Words, ownWordsFile: Uint8Array | undefined): Promise<Result<Prepared>> {
    const list = await find(words);
    if (!list.ok) return list;
    // Own words that cannot be read are reported on their own screen, and stop no game.
    const ownWords = openOwnWords(ownWordsFile);
    const amended = list.value.amended(ownWords.ok ? ownWords.value : []);
    const changed = amended === list.value ? undefined : dataOf(amended);
    return ok({ list: dataOf(list.value), amended: changed });
  },
};

async function find({ lexicon, tileSet }: Words) {
  const finding = listOfRecord(wordStore, { lexicon, tileSet: new TileSet(tileSet) }, loadBuiltIn);
  // A store that is refused has no lists, but the built-in one failing to load is another matter.
  const list = await (lexicon === BUILT_IN_NAME ? finding : finding.catch(() => null));
  // A game from elsewhere gets its copy now. If there is no room for one, it can still be played.
  if (list?.ok) await keepCopy(wordStore, list.value).catch(() => {});
  const name = quote(withoutFingerprint(lexicon));
  if (list)
    return list.ok
      ? list
      : refuse(list.code, `The word list ${name} cannot be opened. ${list.message}`);
  return refuse(
    'bad-lexicon',
    `The word list ${name} is not in this browser. Import it under Words.`,
  );
}

async function bytesIn(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

export type Jobs = typeof jobs;

expose(jobs);
