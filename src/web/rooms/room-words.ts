import { ok, type Result } from '../../core/result.ts';
import { BUILT_IN_NAME, type Lexicon } from '../../lexicon/lexicon.ts';
import { loadLexicon } from '../../library/load-in-browser.ts';
import { lexiconPath, type RoomSetup } from '../../rooms/answers.ts';
import { TileSet } from '../../tiles/tile-set.ts';
import { lexiconOf } from '../words/lexicons.ts';

const loads = new WeakMap<RoomSetup, Promise<Result<Lexicon>>>();

/** The words that the server judges by. A download that fails is tried again for the next to ask. */
export function wordsOf(room: string, setup: RoomSetup): Promise<Result<Lexicon>> {
  const loading = loads.get(setup) ?? load(room, setup);
  loads.set(setup, loading);
  loading.catch(() => loads.delete(setup));
  return loading;
}

/** A room takes no notice of the words that a player allows or bans. */
async function load(room: string, setup: RoomSetup): Promise<Result<Lexicon>> {
  if (setup.lexicon !== BUILT_IN_NAME) {
    return ok((await loadLexicon(lexiconPath(room))).named(setup.lexicon));
  }
  const lexicon = await lexiconOf({ ...setup, tileSet: new TileSet(setup.tileSet) });
  return lexicon.ok ? ok(lexicon.value.unamended) : lexicon;
}
