// Personal bests: for each kind of game played alone, a copy of the record that scored highest.

import { fingerprintIn } from '../lexicon/recorded-name.ts';
import type { Ruleset } from './game.ts';
import { type GameRecord, isAssisted, isSolo, readRecord } from './record.ts';
import { lastState, type Replay, replay } from './replay.ts';
import type { Storage } from './storage.ts';

/** Whether a finished game is a new personal best, given the one before it. */
export function beatsBest(played: Replay, best: number | null): boolean {
  return isSolo(played.record) && !isAssisted(played.record) && soloScore(played) > (best ?? 0);
}

/** A record as it is stored. */
interface Copy {
  readonly id: string;
  readonly text: string;
}

interface Scored extends Copy {
  readonly score: number;
}

export async function personalBest(storage: Storage, played: Replay): Promise<number | null> {
  const bests = await readBests(storage, played.game);
  return topOf(bestsLike(played, bests));
}

export function keepIfBest(
  storage: Storage,
  played: Replay,
  id: string,
  text: string,
): Promise<void> {
  return new BestFinder().consider(played, { id, text }).keepIn(storage);
}

/** Goes through finished games, and troubles the storage with only the best of each category. */
export class BestFinder {
  readonly #leaders = new Map<string, { played: Replay; copy: Copy }>();

  consider(played: Replay, copy: Copy): this {
    const category = categoryOf(played.game, played.record);
    const leader = this.#leaders.get(category);
    if (beatsBest(played, leader ? soloScore(leader.played) : null)) {
      this.#leaders.set(category, { played, copy });
    }
    return this;
  }

  /** Each board that a player gives is a category, so the shelf is read once for a kind of game. */
  async keepIn(storage: Storage): Promise<void> {
    const leaders = [...this.#leaders.values()];
    for (const game of new Set(leaders.map(({ played }) => played.game))) {
      const bests = await readBests(storage, game);
      for (const { played, copy } of leaders.filter(({ played }) => played.game === game)) {
        await keepHighest(storage, bestsLike(played, bests), { ...copy, score: soloScore(played) });
      }
    }
  }
}

/** Adds before it removes, and also removes any beaten copy that a kill once left behind. */
async function keepHighest(storage: Storage, kept: readonly Scored[], next: Scored): Promise<void> {
  const top = topOf(kept) ?? 0;
  if (next.score > top) {
    const earlierStage = kept.find(({ id }) => id === next.id);
    if (!(await storage.replace('best', next.id, earlierStage?.text, next.text))) return;
  }
  for (const { id, text, score } of kept) {
    if (score < Math.max(top, next.score)) await storage.replace('best', id, text, undefined);
  }
}

/** By category. */
type Bests = Map<string, (Copy & { readonly record: GameRecord })[]>;

async function readBests(storage: Storage, game: Ruleset): Promise<Bests> {
  const bests: Bests = new Map();
  for (const id of await storage.ids('best')) {
    const text = (await storage.read('best', id)) ?? '';
    const read = readRecord(text);
    if (!read.ok || read.value.game !== game.id) continue;
    const category = categoryOf(game, read.value);
    bests.set(category, [...(bests.get(category) ?? []), { id, text, record: read.value }]);
  }
  return bests;
}

function bestsLike({ game, record }: Replay, bests: Bests) {
  return (bests.get(categoryOf(game, record)) ?? []).flatMap((best) => {
    const played = replay(game, best.record);
    return played.ok ? { ...best, score: soloScore(played.value) } : [];
  });
}

function topOf(bests: readonly Scored[]): number | null {
  return bests.length > 0 ? Math.max(...bests.map(({ score }) => score)) : null;
}

/** Games whose scores can be compared share this. A saved record's options have one spelling. */
function categoryOf(game: Ruleset, record: GameRecord): string {
  const { options, players, tileSet, lexicon } = record;
  const kind = game.series?.(options) ?? options;
  const words = game.judgesWords && (fingerprintIn(lexicon) ?? lexicon);
  return JSON.stringify([record.game, kind, players, tileSet.dealtLetters, words]);
}

function soloScore(played: Replay): number {
  return played.game.scores(lastState(played))[0] ?? 0;
}
