import { bytesOf, pathIn, textOf } from '../../core/data-folder.ts';
import type { Refusal } from '../../core/result.ts';
import type { Ruleset } from '../../play/game.ts';
import type { GameRecord } from '../../play/record.ts';
import { type Replay, replay } from '../../play/replay.ts';
import { type SavedGame, Saves } from '../../play/saves.ts';
import { drawerOf, type Shelf, type Storage } from '../../play/storage.ts';
import { notice } from '../output.ts';
import { dataFolder, homePath, whileChanging } from './home.ts';

const pathOf = (shelf: Shelf, id: string) => pathIn(drawerOf(shelf), id);

export function savedGamePath(shelf: Shelf, id: string): string {
  return homePath(pathOf(shelf, id));
}

/** One folder for each shelf, and one file for each record. */
export const gameFiles: Storage = {
  ids: (shelf) => dataFolder.namesIn(drawerOf(shelf)),

  async read(shelf, id) {
    const file = await dataFolder.read(pathOf(shelf, id));
    return file && textOf(file);
  },

  replace: (shelf, id, expected, text) =>
    whileChanging(pathOf(shelf, id), async () => {
      if ((await gameFiles.read(shelf, id)) !== expected) return false;
      const path = pathOf(shelf, id);
      await (text === undefined ? dataFolder.remove(path) : dataFolder.write(path, bytesOf(text)));
      return true;
    }),
};

export const saves = new Saves(gameFiles, () => new Date());

/**
 * A shelf's games, the last played first. One that is damaged is named, and passed over. So as not
 * to replay thousands in vain, `isWanted` is asked of each record as its turn comes. The other
 * games' rules are loaded only for a wanted record of none that is `inHand`.
 */
export async function* gamesOn(
  shelf: Shelf,
  isWanted: (record: GameRecord) => boolean = () => true,
  inHand: readonly Ruleset[] = [],
): AsyncGenerator<SavedGame & { played: Replay }> {
  const report = (id: string, { message }: Refusal) =>
    notice(`${savedGamePath(shelf, id)}: ${message}`);
  for (const saved of await saves.list(shelf, report)) {
    if (!isWanted(saved.record)) continue;
    const game = inHand.find(({ id }) => id === saved.record.game);
    const played = game
      ? replay(game, saved.record)
      : (await import('../../games/catalogue.ts')).replayRecord(saved.record);
    if (played.ok) yield { ...saved, played: played.value };
    else report(saved.id, played);
  }
}
