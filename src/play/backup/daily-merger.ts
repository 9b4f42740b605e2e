// A Daily has one result. If it was finished both here and in a backup, the game that was finished
// first stands, and the others are marked as repeats. A single record may be someone else's, so it
// never replaces a local result.

import { BestFinder } from '../bests.ts';
import type { Ruleset } from '../game.ts';
import { getLastPlayTime, writeRecord } from '../record.ts';
import { replay } from '../replay.ts';
import type { Found } from '../save-slot.ts';
import type { Storage } from '../storage.ts';
import { dailyDate, isOwnDaily } from '../streaks.ts';

/** Where a stored game comes from: this storage alone, the backup alone, or both. */
export type Origin = 'local' | 'imported' | 'both';

/** What the imported file is. */
export type ImportKind = 'backup' | 'record';

export interface MergedGame extends Found {
  readonly origin: Origin;
}

/**
 * Marks the repeats among the Dailies in `games`, withdraws any personal best that one of them
 * holds, and awards the best among the rest. Games that were already stored together keep their order.
 */
export async function mergeDailyResults(
  storage: Storage,
  game: Ruleset,
  games: readonly MergedGame[],
  kind: ImportKind,
): Promise<void> {
  const resultsByDate = new Map<string | undefined, MergedGame[]>();
  for (const merged of games) {
    const { shelf, record } = merged;
    if (shelf !== 'finished' || !isOwnDaily(record) || record.saved?.isRepeat) continue;
    const date = dailyDate(record.options);
    resultsByDate.set(date, [...(resultsByDate.get(date) ?? []), merged]);
  }

  const bests = new BestFinder();
  for (const results of resultsByDate.values()) {
    const repeats = findRepeats(results, kind);
    for (const result of results) {
      if (repeats.includes(result)) await markAsRepeat(storage, result);
      else {
        const played = replay(game, result.record);
        if (played.ok) bests.consider(played.value, result);
      }
    }
  }
  await bests.keepIn(storage);
}

/** `results` are the finished games of one date. Returns those that must be marked as repeats. */
function findRepeats(results: readonly MergedGame[], kind: ImportKind): MergedGame[] {
  const local = results.filter(({ origin }) => origin === 'local');
  const imported = results.filter(({ origin }) => origin === 'imported');
  if (local.length === 0 || imported.length === 0) return [];
  if (kind === 'record') return imported;
  return getFirstFinishTime(imported) < getFirstFinishTime(local) ? local : imported;
}

function getFirstFinishTime(results: readonly MergedGame[]): number {
  return Math.min(...results.map(({ record }) => Date.parse(getLastPlayTime(record) ?? '')));
}

/** The best is removed first, so that an interrupted import never leaves a repeat holding it. */
async function markAsRepeat(storage: Storage, { id, text, record }: Found): Promise<void> {
  const best = await storage.read('best', id);
  if (best !== undefined) await storage.replace('best', id, best, undefined);
  const saved = record.saved && { ...record.saved, isRepeat: true as const };
  await storage.replace('finished', id, text, writeRecord({ ...record, saved }));
}
