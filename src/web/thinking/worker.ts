// Games come and go as the text of their records.

import { expose } from 'comlink';
import { ok, type Result, unwrap } from '../../core/result.ts';
import type { CrosswordPosition } from '../../games/crossword/cgp.ts';
import type { Order } from '../../games/crossword/move-listing.ts';
import { hasFamiliarWordLeft } from '../../games/grid/words-left.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { LexiconData } from '../../lexicon/packing.ts';
import type { GameTypes } from '../../play/game.ts';
import { readRecord, writeRecord } from '../../play/record.ts';
import { replay } from '../../play/replay.ts';
import { Session, type StartOptions } from '../../play/session.ts';
import { listDailies } from '../daily/history.ts';
import type { Depth } from '../games/crossword/review/analysed.ts';
import { revived } from './cloned-lexicon.ts';
import { loadGame, loadRuleset } from './load-game.ts';
import { listShelf } from './shelves.ts';

let lexicon: Lexicon;

/** Gives a job the lexicon as it stood when the job was asked for. The next may bring another. */
function withWords<Given extends unknown[], Answer>(
  job: (words: Lexicon, ...given: Given) => Answer,
) {
  return (...given: Given) => job(lexicon, ...given);
}

async function resume(words: Lexicon, text: string): Promise<Session> {
  const record = unwrap(readRecord(text));
  return unwrap(Session.resume(unwrap(await loadGame(record.game)), record, words));
}

async function deal(
  words: Lexicon,
  id: string,
  wish: Omit<StartOptions<GameTypes>, 'lexicon'>,
): Promise<Result<string>> {
  const session = Session.start(unwrap(await loadGame(id)), { ...wish, lexicon: words });
  return session.ok ? ok(writeRecord(session.value.record)) : session;
}

const jobs = {
  useLexicon(data: LexiconData): void {
    lexicon = revived(data);
  },

  deal: withWords(deal),
  botMove: withWords(async (words, record: string) => (await resume(words, record)).botMove()),
  hint: withWords(
    async (words, record: string) => unwrap((await resume(words, record)).hint()).hint,
  ),
  hasFamiliarWordLeft: withWords(hasFamiliarWordLeft),
  listShelf,
  listDailies,
  statistics: async () => (await import('../stats/gather.ts')).gatherStatistics(),
  shelveRoomGame: async (record: string, listUrl: string) =>
    (await import('../saving/room-game.ts')).shelveRoomGame(record, listUrl),

  review: withWords(async (words, text: string) => {
    const record = unwrap(readRecord(text));
    const { review } = await import('../../play/review.ts');
    const played = unwrap(replay(unwrap(await loadRuleset(record.game)), record));
    // The screen masks flagged moves itself, so that revealing one needs no second search.
    return review(played, words, { showOffensive: true });
  }),
  studyGrid: withWords(async (words, text: string) => {
    const { studyGrid } = await import('../../games/grid/study.ts');
    return studyGrid(unwrap(readRecord(text)), words);
  }),
  vetChallenge: withWords(async (words, record: string) =>
    (await import('../sharing/vetting.ts')).vetChallenge(record, words),
  ),
  hasPlayed: async (record: string) => (await import('../sharing/vetting.ts')).hasPlayed(record),

  analyseCrossword: withWords(async (words, record: string, depth: Depth) =>
    (await import('../games/crossword/review/analysed.ts')).analyseGame(record, words, depth),
  ),
  analysePosition: withWords(async (words, position: CrosswordPosition, order: Order) =>
    (await import('../games/crossword/review/analysed.ts')).analysePosition(words, position, order),
  ),
  importGcg: async (file: Uint8Array | string) =>
    (await import('../games/crossword/editor/imports.ts')).importGcg(file),
  listImports: async () => (await import('../games/crossword/editor/imports.ts')).listImports(),
};

export type Jobs = typeof jobs;

expose(jobs);
