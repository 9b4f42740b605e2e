// Runs in the worker: what must be known of a challenge before it is played.

import { bytesOf } from '../../core/data-folder.ts';
import { at } from '../../core/lists.ts';
import { ok, type Result, unwrap } from '../../core/result.ts';
import { digest } from '../../lexicon/fingerprint.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { getDealKey } from '../../play/deal-key.ts';
import { type GameRecord, isBegun, readRecord } from '../../play/record.ts';
import type { Replay } from '../../play/replay.ts';
import { Session } from '../../play/session.ts';
import { dailyDate, standingFirst } from '../../play/streaks.ts';
import { english } from '../../tiles/tile-sets.ts';
import { digestFinished } from '../thinking/digests.ts';
import { loadGame } from '../thinking/load-game.ts';
import { replayShelf } from '../thinking/shelves.ts';

export type Vetting = {
  /** The challenge's tiles, with par and perfect computed here. The link's figures are never used. */
  readonly deal: object;
} /** It is a game that is already saved here. */ & (
  | { readonly kind: 'saved'; readonly id: string }
  /** Its tiles are not those that its seed deals, or are ones that the player knows, or neither. */
  | { readonly kind: 'altered' | 'known' | 'fresh' }
);

export async function vetChallenge(text: string, words: Lexicon): Promise<Result<Vetting>> {
  const given = unwrap(readRecord(text));
  const game = await loadGame(given.game);
  if (!game.ok) return game;
  const lexicon = words.withTileSet(given.tileSet);
  const session = Session.resume(game.value, given, lexicon);
  if (!session.ok) return session;

  const challenge = session.value.record;
  const { options, players, seed, tileSet, toBeat } = challenge;
  const dealt = Session.start(game.value, { lexicon, options, players, seed });
  const isAsDealt = dealt.ok && gameKey(dealt.value.record) === gameKey(challenge);
  const deal = isAsDealt
    ? dealt.value.record.deal
    : (game.value.recomputeDeal?.(at(session.value.states, 0), lexicon) ?? challenge.deal);
  const isDaily = dailyDate(options) !== undefined;
  if (isDaily && !(isAsDealt && tileSet.name === english.name))
    return ok({ kind: 'altered', deal });

  const alike = await savesLike(challenge);
  // A day has one Daily, however the player came to it.
  const own = alike.find((save) => isDaily || save.toBeat === toBeat);
  if (own) return ok({ kind: 'saved', id: own.id, deal });
  if (!isAsDealt) return ok({ kind: 'altered', deal });
  return ok({ kind: alike.some((save) => save.isBegun) ? 'known' : 'fresh', deal });
}

/** Whether a game on these very tiles has been begun here before. */
export async function hasPlayed(text: string): Promise<boolean> {
  return (await savesLike(unwrap(readRecord(text)))).some((save) => save.isBegun);
}

/** The one that stands for a Daily comes first. With storage turned off there are none. */
async function savesLike(record: GameRecord): Promise<Deal[]> {
  const key = gameKey(record);
  try {
    const { digests } = await digestFinished({ name: 'deals', digest: dealOf });
    const alike = standingFirst(digests.filter((deal) => deal.key === key));
    await replayShelf('playing', (played, id) => alike.push(dealOf(played, id)), {
      isWanted: (other) => gameKey(other) === key,
    });
    return alike;
  } catch {
    return [];
  }
}

type Deal = ReturnType<typeof dealOf>;

function dealOf({ record }: Replay, id: string) {
  const { toBeat, saved } = record;
  return { id, key: gameKey(record), toBeat, isBegun: isBegun(record), record: { saved } };
}

function gameKey({ game, options, players, tileSet, deal }: GameRecord): string {
  return digest(
    bytesOf(JSON.stringify([game, options, players, tileSet.dealtLetters, getDealKey(deal)])),
  );
}
