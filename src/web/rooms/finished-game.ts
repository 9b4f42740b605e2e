import { ok, type Result } from '../../core/result.ts';
import { lexiconPath } from '../../rooms/answers.ts';
import type { Memory } from '../app/navigation.ts';
import { thinker } from '../thinking/thinker.ts';
import type { Follower } from './follower.ts';

/** It has a save's id if it is in the history, and else it is in hand. */
export type FinishedGame = Pick<Memory, 'saveId' | 'record'>;

export async function fileGame(follower: Follower, room: string): Promise<Result<FinishedGame>> {
  const record = await follower.ask('record', {});
  if (!record.ok) return record;
  const listUrl = new URL(lexiconPath(room), location.href).href;
  return thinker
    .ask((jobs) => jobs.shelveRoomGame(record.value, listUrl))
    .then(
      (saveId) => ok({ saveId }),
      () => ok({ record: record.value }),
    );
}
