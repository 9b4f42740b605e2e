// Runs in the worker: a game that was played in a room joins the history.

import { unwrap } from '../../core/result.ts';
import { BUILT_IN_NAME } from '../../lexicon/lexicon.ts';
import { WordStore } from '../../lexicon/word-store.ts';
import { loadLexicon } from '../../library/load-in-browser.ts';
import { keepIfBest } from '../../play/bests.ts';
import { keepCopy } from '../../play/game-lexicons.ts';
import { readRecord } from '../../play/record.ts';
import { replay } from '../../play/replay.ts';
import { loadGame } from '../thinking/load-game.ts';
import { browserFolder } from './browser-folder.ts';
import { browserStorage } from './browser-storage.ts';

/** Gives the save's id, which is the record's own, so that it is stored once however often it comes. */
export async function shelveRoomGame(text: string, listUrl: string): Promise<string> {
  const record = unwrap(readRecord(text));
  const id = record.saved?.id;
  if (id === undefined) throw new Error('The room’s record has no id.');
  if ((await browserStorage.read('finished', id)) !== undefined) return id;

  const played = unwrap(replay(unwrap(await loadGame(record.game)), record));
  // The review will need the words after the room has gone.
  if (record.lexicon !== BUILT_IN_NAME) {
    await keepCopy(
      new WordStore(browserFolder),
      (await loadLexicon(listUrl)).named(record.lexicon),
    );
  }
  // The record comes last, since it marks the job as done.
  await keepIfBest(browserStorage, played, id, text);
  await browserStorage.replace('finished', id, undefined, text);
  return id;
}
