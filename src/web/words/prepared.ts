// Moving a list to other tiles, or amending one of millions, is too slow for the main thread.

import { textOf } from '../../core/data-folder.ts';
import { ok, type Result } from '../../core/result.ts';
import { Lexicon } from '../../lexicon/lexicon.ts';
import { revived } from '../thinking/cloned-lexicon.ts';
import type { GameWords, Words } from './choice.ts';
import { librarian } from './librarian.ts';

interface Order {
  readonly words: Words;
  /** The same for the same words. */
  readonly key: string;
  /** The file of the words that the player allows and bans. */
  readonly ownWords: Uint8Array | undefined;
  readonly chosenAt: number | undefined;
}

/** The lexicons made since the player last changed anything. */
const made = new Map<string, Promise<Result<Lexicon>>>();
let edition = '';

/** The lexicon that was ordered or, for a record, as much of it as the game uses. */
export async function prepared(order: Order, record?: GameWords): Promise<Result<Lexicon>> {
  const need = record && (await librarian.ask((jobs) => jobs.needOf(record.game, record.options)));
  if (need === 'nothing') return ok(Lexicon.fromWords([], { tileSet: record?.tileSet }));
  const lexicon = await remembered(order);
  return lexicon.ok && need === 'list-alone' ? ok(lexicon.value.unamended) : lexicon;
}

function remembered(order: Order): Promise<Result<Lexicon>> {
  const latest = JSON.stringify([order.chosenAt, order.ownWords && textOf(order.ownWords)]);
  if (latest !== edition) made.clear();
  edition = latest;
  const making = made.get(order.key) ?? make(order);
  made.set(order.key, making);
  // A list that is missing now may be imported later.
  const forget = () => made.delete(order.key);
  making.then((lexicon) => lexicon.ok || forget(), forget);
  return making;
}

async function make({ words: { lexicon, tileSet }, ownWords }: Order): Promise<Result<Lexicon>> {
  const sent = await librarian.ask((jobs) => jobs.prepare({ lexicon, tileSet }, ownWords));
  if (!sent.ok) return sent;
  const { list, amended } = sent.value;
  const unamended = revived(list);
  return ok(amended ? new Lexicon(revived(amended), unamended) : unamended);
}
