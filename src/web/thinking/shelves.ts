import { type Overview, overviewOf } from '../../play/describe.ts';
import { type GameRecord, getLastPlayTime, isBegun } from '../../play/record.ts';
import { type Replay, replay } from '../../play/replay.ts';
import type { Saves } from '../../play/saves.ts';
import type { Shelf } from '../../play/storage.ts';
import { saves } from '../saving/browser-storage.ts';
import { loadRuleset } from './load-game.ts';

export interface ListedGame extends Overview {
  readonly id: string;
  /** When it was finished or else last saved, in ISO 8601. */
  readonly at: string | undefined;
}

export interface ShelfList {
  /** The last played first. */
  readonly games: readonly ListedGame[];
  /** Why each save that was passed over could not be read. */
  readonly faults: readonly string[];
}

interface Selection {
  readonly from?: Saves;
  readonly isWanted?: (record: GameRecord, id: string) => boolean;
}

/**
 * Replays the wanted games on a shelf, the last played first, and gives the reason for each that
 * could not be. Rejects if the store is refused.
 */
export async function replayShelf(
  shelf: Shelf,
  use: (played: Replay, id: string) => void,
  { from = saves, isWanted = () => true }: Selection = {},
): Promise<string[]> {
  const faults: string[] = [];
  for (const { id, record } of await from.list(shelf, (_, { message }) => faults.push(message))) {
    if (!isWanted(record, id)) continue;
    const game = await loadRuleset(record.game);
    const played = game.ok ? replay(game.value, record) : game;
    if (played.ok) use(played.value, id);
    else faults.push(played.message);
  }
  return faults;
}

/** Lists the games on `shelf`, except those that were only dealt. */
export async function listShelf(shelf: Shelf): Promise<ShelfList> {
  const games: ListedGame[] = [];
  const list = (played: Replay, id: string) =>
    games.push({ ...overviewOf(played), id, at: getLastPlayTime(played.record) });
  const faults = await replayShelf(shelf, list, { isWanted: isBegun });
  return { games, faults };
}
