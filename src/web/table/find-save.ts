import { type Refusal, refuse } from '../../core/result.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { type GameRecord, isBegun } from '../../play/record.ts';
import { hasOptions, replay } from '../../play/replay.ts';
import type { SavedGame } from '../../play/saves.ts';
import { dailyDate, firstDawnOf, standingFirst } from '../../play/streaks.ts';
import type { Visit } from '../app/navigation.ts';
import type { GamePage } from '../games/game-page.ts';
import { saves } from '../saving/browser-storage.ts';
import type { HeldGame } from '../saving/held-game.ts';

/** What a link asks to play. */
export interface Wish {
  readonly options: object;
  readonly players: readonly string[];
  readonly seed: string | undefined;
}

/**
 * A shared puzzle is one game, finished or not, whatever the seed. For a new game, one that was
 * only dealt will do.
 */
export async function findSave(
  { game }: GamePage,
  { options, players, seed }: Wish,
  lexicon: Lexicon,
  { memory }: Visit,
  faults: Refusal[],
): Promise<HeldGame | undefined> {
  const isShared = Boolean(game.series?.(options));
  const isAskedFor = (record: GameRecord) =>
    record.seed === (seed ?? record.seed) &&
    record.toBeat === undefined &&
    !(memory.wantsNewGame && isBegun(record));
  const isWanted = (record: GameRecord) =>
    record.game === game.id &&
    record.lexicon === lexicon.name &&
    record.tileSet.name === lexicon.tileSet.name &&
    record.players.join() === players.join() &&
    (isShared || isAskedFor(record)) &&
    hasOptions(game, record, options);
  const isWhole = (record: GameRecord) => {
    const played = replay(game, record);
    if (!played.ok) faults.push(unresumable(played));
    return played.ok;
  };

  const date = dailyDate(options);
  const since = date === undefined ? undefined : firstDawnOf(date);
  for (const shelf of isShared ? (['finished', 'playing'] as const) : (['playing'] as const)) {
    // A store that cannot be read is reported by the first save, which follows at once.
    const games = await saves.list(shelf, (_, fault) => faults.push(fault), since).catch(() => []);
    const alike = games.filter(({ record }) => isWanted(record));
    // As in the calendar, a Daily that has begun takes priority over one that was only dealt.
    const getRank = ({ record }: SavedGame) => (isShared && !isBegun(record) ? 1 : 0);
    const ranked =
      shelf === 'finished'
        ? standingFirst(alike)
        : alike.toSorted((a, b) => getRank(a) - getRank(b));
    const found = ranked.find(({ record }) => isWhole(record));
    if (found) return found;
  }
  return undefined;
}

export function unresumable({ code, message }: Refusal): Refusal {
  return refuse(code, `A saved game cannot be resumed. ${message}`);
}
