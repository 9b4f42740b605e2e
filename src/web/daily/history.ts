// Runs in the worker: what has become of each day's Daily.

import { at } from '../../core/lists.ts';
import { overviewOf, shareOfPar } from '../../play/describe.ts';
import { type GameRecord, isBegun } from '../../play/record.ts';
import type { Replay } from '../../play/replay.ts';
import { shelfFor } from '../../play/save-slot.ts';
import {
  dailyDate,
  isOnTime,
  isOwnDaily,
  type Streaks,
  standingFirst,
  streaksOf,
} from '../../play/streaks.ts';
import { digestFinished } from '../thinking/digests.ts';
import { replayShelf } from '../thinking/shelves.ts';

/** What became of one day's Daily. */
export interface Day {
  /** The ID of the save that the day's link opens. */
  readonly saveId: string;
  readonly isOver: boolean;
  readonly score: number;
  readonly rank: string;
  /** As a percentage. */
  readonly share: number;
  readonly isOnTime: boolean;
  readonly assisted: boolean;
}

export interface Dailies {
  /** By date. */
  readonly days: ReadonlyMap<string, Day>;
  readonly streaks: Streaks;
  readonly unreadable: number;
}

/** Where a Daily was finished more than once, as it can be in two tabs, the first stands. */
export async function listDailies(today: string): Promise<Dailies> {
  const finished = await digestFinished({ name: 'dailies', isWanted, digest });
  const games = standingFirst(finished.digests);
  const faults = await replayShelf('playing', (played, id) => games.push(digest(played, id)), {
    isWanted,
  });
  const days = new Map<string, Day>();
  for (const { record, day } of games) {
    const date = dailyDate(record.options) ?? '';
    const standing = days.get(date) ?? day;
    // As in `streaksOf`, any finished game of the day can make it on time.
    days.set(date, day.isOver && day.isOnTime ? { ...standing, isOnTime: true } : standing);
  }
  const outlines = finished.digests.map(({ record }) => record);
  const unreadable = finished.faults.length + faults.length;
  return { days, streaks: streaksOf(outlines, today), unreadable };
}

function isWanted(record: GameRecord): boolean {
  return isBegun(record) && isOwnDaily(record);
}

function digest(played: Replay, id: string) {
  const { record } = played;
  const game = overviewOf(played);
  const { scores, rank = '', assisted } = game;
  const result = { score: at(scores, 0), rank, share: shareOfPar(game) ?? 0, assisted };
  const day = { ...result, isOver: shelfFor(played) === 'finished', isOnTime: isOnTime(record) };
  const { options, players, saved } = record;
  return { id, day: { ...day, saveId: id }, record: { options, players, saved } };
}
