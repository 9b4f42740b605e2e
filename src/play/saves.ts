import { ok, type Refusal, type Result, refuse } from '../core/result.ts';
import { personalBest } from './bests.ts';
import { isLeftover } from './leftovers.ts';
import { type GameRecord, getLastPlayTime, readRecord, type SaveMetadata } from './record.ts';
import type { Replay } from './replay.ts';
import { begunAt } from './save-id.ts';
import { type Found, SaveSlot } from './save-slot.ts';
import type { Shelf, Storage } from './storage.ts';
import { dailyDate, firstDawnOf, isOwnDaily } from './streaks.ts';

/** Enough to hide the wait for each, and far below any limit on open files. */
const READ_AT_ONCE = 32;

/** A game found in storage, and the place where it goes on being saved. */
export interface SavedGame {
  readonly id: string;
  readonly record: GameRecord;
  readonly slot: SaveSlot;
}

/** Saved games and personal bests, on whatever storage an interface has. */
export class Saves {
  readonly #storage: Storage;
  readonly #now: () => Date;

  constructor(storage: Storage, now: () => Date) {
    this.#storage = storage;
    this.#now = now;
  }

  /** A place for a new game. */
  newSlot(): SaveSlot {
    return this.#createSlot();
  }

  /** The game saved under a slot's id, finished or not, or null if there is none. */
  async open(id: string): Promise<Result<SavedGame> | null> {
    return (await this.#open('playing', id)) ?? this.#open('finished', id);
  }

  /** The copy that holds a personal best. An undo may since have changed the game with its id. */
  openBest(id: string): Promise<Result<SavedGame> | null> {
    return this.#open('best', id);
  }

  /**
   * A shelf's games, the last played first. A save that cannot be read is reported to
   * `onUnreadable` and left as it is. Saves created before `since` are not read, and
   * those whose text lacks `substring` are not parsed.
   */
  async list(
    shelf: Shelf,
    onUnreadable: (id: string, refusal: Refusal) => void,
    since = -Infinity,
    substring = '',
  ): Promise<SavedGame[]> {
    const games: SavedGame[] = [];
    const ids = (await this.#storage.ids(shelf)).filter((id) => (begunAt(id) ?? since) >= since);
    while (ids.length > 0) {
      const reading = ids.splice(0, READ_AT_ONCE).map(async (id) => {
        const saved = await this.#open(shelf, id, substring);
        if (saved?.ok) games.push(saved.value);
        else if (saved) onUnreadable(id, saved);
      });
      await Promise.all(reading);
    }
    const lastPlayed = ({ record }: SavedGame) => Date.parse(getLastPlayTime(record) ?? '') || 0;
    return games.sort((a, b) => lastPlayed(b) - lastPlayed(a) || (a.id < b.id ? 1 : -1));
  }

  /** The best unassisted score made alone with this game's options, tiles and words. */
  personalBest(played: Replay): Promise<number | null> {
    return personalBest(this.#storage, played);
  }

  async #open(shelf: Shelf, id: string, substring = ''): Promise<Result<SavedGame> | null> {
    const text = await this.#storage.read(shelf, id);
    if (!text?.includes(substring)) return null;
    if (shelf === 'playing' && isLeftover(text, await this.#storage.read('finished', id)))
      return null;
    const read = readRecord(text);
    if (!read.ok) return refuse(read.code, `A saved game cannot be opened. ${read.message}`);
    const record = read.value;
    return ok({ id, record, slot: this.#createSlot({ shelf, id, text, record }) });
  }

  #createSlot(found?: Found): SaveSlot {
    const hasEarlierResult = (record: GameRecord, saved: SaveMetadata) =>
      this.#hasEarlierResult(record, saved);
    return new SaveSlot({ storage: this.#storage, now: this.#now, hasEarlierResult }, found);
  }

  /** Whether another finished or assisted game is the same Daily as `record`, or a fork of the same save. */
  async #hasEarlierResult(record: GameRecord, saved: SaveMetadata): Promise<boolean> {
    const date = isOwnDaily(record) ? dailyDate(record.options) : undefined;
    const originalId = saved.forkedFrom ?? saved.id;
    const since = date === undefined ? (begunAt(originalId) ?? -Infinity) : firstDawnOf(date);
    const isSameGame = ({ id, record: other }: SavedGame) =>
      date === undefined
        ? (other.saved?.forkedFrom ?? id) === originalId
        : isOwnDaily(other) && dailyDate(other.options) === date;
    // An unreadable save has no result, and the screens that list it report it.
    const listGames = (shelf: Shelf) => this.list(shelf, () => {}, since, date ?? originalId);
    const assisted = (await listGames('playing')).filter((other) => other.record.assisted);
    return [...(await listGames('finished')), ...assisted].some(
      (other) => other.id !== saved.id && isSameGame(other),
    );
  }
}
