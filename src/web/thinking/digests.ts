// A history of thousands of games takes seconds to replay. So what a screen needs of each finished
// game is worked out once and stored, and can always be worked out again.

import { get, set } from 'idb-keyval';
import type { GameRecord } from '../../play/record.ts';
import type { Replay } from '../../play/replay.ts';
import { Saves } from '../../play/saves.ts';
import { browserStorage, rewrittenIds, store } from '../saving/browser-storage.ts';
import { replayShelf } from './shelves.ts';

/** One way to boil a game down to plain data. */
export interface Digester<Digest> {
  readonly name: string;
  /** Spares the other games a replay. */
  readonly isWanted?: (record: GameRecord) => boolean;
  readonly digest: (played: Replay, id: string) => Digest | null;
}

interface Stored<Digest> {
  /** The address of the worker that made them, which has a hash of all its code. */
  readonly build: string;
  /** How many of the rewritten ids had been noted. */
  readonly rewrites: number;
  /** Null for a game that is not wanted. */
  readonly byId: Map<string, Digest | null>;
}

/** The digest of each wanted finished game, by id. Rejects if the store is refused. */
export async function digestFinished<Digest>({ name, isWanted, digest }: Digester<Digest>) {
  const key = `digests/${name}`;
  const build = location.href;
  // These come before any game is read, so that one which changes meanwhile is read again next time.
  const [stored, rewritten] = await Promise.all([get<Stored<Digest>>(key, store), rewrittenIds()]);
  const isUsable = stored?.build === build;
  const byId = isUsable ? stored.byId : new Map<string, Digest | null>();
  const outdated = isUsable ? rewritten.slice(stored.rewrites) : [];
  for (const id of outdated) byId.delete(id);

  const known = byId.size;
  const ids = await browserStorage.ids('finished');
  const faults = await replayShelf('finished', (played, id) => byId.set(id, digest(played, id)), {
    from: savesAmong(ids.filter((id) => !byId.has(id))),
    isWanted(record, id) {
      if (isWanted && !isWanted(record)) byId.set(id, null);
      return !byId.has(id);
    },
  });
  if (outdated.length > 0 || byId.size > known) {
    // With no room for them, they are worked out again.
    await set(key, { build, rewrites: rewritten.length, byId }, store).catch(() => {});
  }
  return { digests: ids.flatMap((id) => byId.get(id) ?? []), faults };
}

function savesAmong(ids: string[]): Saves {
  return new Saves({ ...browserStorage, ids: () => Promise.resolve(ids) }, () => new Date());
}
