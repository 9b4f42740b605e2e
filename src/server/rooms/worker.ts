// What searches runs here, off the thread that answers players.

import { LRUCache } from 'lru-cache';
import { ok, type Result, unwrap } from '../../core/result.ts';
import { gameCalled } from '../../games/catalogue.ts';
import { Lexicon } from '../../lexicon/lexicon.ts';
import { readRecord, writeRecord } from '../../play/record.ts';
import { Session } from '../../play/session.ts';
import type { Plan } from '../../rooms/plan.ts';
import { TileSet } from '../../tiles/tile-set.ts';

interface Words {
  readonly name: string;
  readonly packed: Uint8Array;
}

/** Bots build indexes for each lexicon that they meet, so the same one is used again. */
const lexicons = new LRUCache<string, Lexicon>({ max: 8 });

/** Gives the text of a new game's record. */
export function deal({ words, plan }: { words: Words; plan: Plan }): Result<string> {
  const lexicon = lexiconOf(words, new TileSet(plan.tileSet));
  const { options, players } = plan;
  const session = Session.start(unwrap(gameCalled(plan.game)), { lexicon, options, players });
  return session.ok ? ok(writeRecord(session.value.record)) : session;
}

export function botMove({ words, record: text }: { words: Words; record: string }): object | null {
  const record = unwrap(readRecord(text));
  const lexicon = lexiconOf(words, record.tileSet);
  return unwrap(Session.resume(unwrap(gameCalled(record.game)), record, lexicon)).botMove();
}

function lexiconOf({ name, packed }: Words, tileSet: TileSet): Lexicon {
  const key = JSON.stringify([name, tileSet]);
  const lexicon = lexicons.get(key) ?? unwrap(Lexicon.unpack(packed)).withTileSet(tileSet);
  lexicons.set(key, lexicon);
  return lexicon;
}
