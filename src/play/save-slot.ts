import { keepIfBest } from './bests.ts';
import { hasMovesOf, isLeftover } from './leftovers.ts';
import {
  type GameRecord,
  getLastPlayTime,
  isAssisted,
  isBegun,
  isSolo,
  type SaveMetadata,
  writeRecord,
} from './record.ts';
import { lastState, type Replay } from './replay.ts';
import { newSaveId } from './save-id.ts';
import type { Shelf, Storage } from './storage.ts';
import { isOwnDaily } from './streaks.ts';

/** A record as it was found in storage. */
export interface Found {
  readonly shelf: Shelf;
  readonly id: string;
  readonly text: string;
  readonly record: GameRecord;
}

interface SlotContext {
  readonly storage: Storage;
  readonly now: () => Date;
  /** Whether `record`, if stored with the metadata `saved`, would repeat a finished or assisted game. */
  readonly hasEarlierResult: (record: GameRecord, saved: SaveMetadata) => Promise<boolean>;
}

/** Where one game is saved, move after move. */
export class SaveSlot {
  readonly #storage: Storage;
  readonly #now: () => Date;
  readonly #hasEarlierResult: SlotContext['hasEarlierResult'];
  #id: string | undefined;
  /** The metadata of the last write. `startedAt` is set even if that write failed. */
  #metadata: Partial<SaveMetadata> = {};
  /** What this slot last left on each shelf. Anything else there is someone else's doing. */
  readonly #texts = new Map<Shelf, string | undefined>();
  #saved: GameRecord | undefined;
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor({ storage, now, hasEarlierResult }: SlotContext, found?: Found) {
    this.#storage = storage;
    this.#now = now;
    this.#hasEarlierResult = hasEarlierResult;
    if (!found) return;
    this.#id = found.id;
    this.#texts.set(found.shelf, found.text);
    this.#saved = found.record;
    const finishedAt = found.shelf === 'finished' ? getLastPlayTime(found.record) : undefined;
    this.#metadata = { ...found.record.saved, finishedAt };
  }

  /** What `Saves.open` finds the game by, once it has been saved. */
  get id(): string | undefined {
    return this.#id;
  }

  /** The record as it is stored, with its metadata. Undefined unless the last write succeeded. */
  get record(): GameRecord | undefined {
    return this.#saved;
  }

  /**
   * Saves the game. It takes a new ID, and both games are kept, if another tab or process has
   * changed the stored game, or if `played` takes back a move of a final result.
   */
  save(played: Replay): Promise<void> {
    return this.#inTurn(async () => {
      const previous = this.#saved;
      if (previous && contentOf(previous) === contentOf(played.record)) return;
      const isFinal = previous && this.#texts.has('finished') && isFinalResult(previous);
      if (isFinal && !hasMovesOf(played.record, previous)) this.#detach();
      this.#saved = undefined;
      if (isBegun(played.record) && this.#metadata.startedAt === undefined) {
        this.#metadata = { ...this.#metadata, startedAt: this.#now().toISOString() };
      }
      this.#saved = await this.#write(played);
    });
  }

  /** Forgets the game if it is on this shelf, unless it has been played on elsewhere. */
  discard(shelf: Shelf = 'playing'): Promise<void> {
    return this.#inTurn(async () => {
      if (shelf === 'finished' && (await this.#claimLeftover())) await this.#remove('playing');
      await this.#remove(shelf);
    });
  }

  /** Leaves the stored game as it is. The next write starts a new save. */
  #detach(): void {
    this.#id = undefined;
    this.#metadata = {};
    this.#texts.clear();
  }

  /** Adds to one shelf before it removes from the other, so being stopped half-way loses nothing. */
  async #write(played: Replay): Promise<GameRecord> {
    const shelf = shelfFor(played);
    const other = shelf === 'finished' ? 'playing' : 'finished';
    await this.#claimLeftover();
    const id = this.#id;
    let stored =
      id !== undefined && (await this.#isOwn(other, id)) && (await this.#put(shelf, id, played));
    while (!stored) {
      this.#texts.delete(shelf);
      stored = await this.#put(shelf, newSaveId(this.#now()), played);
    }
    await this.#remove(other, id);
    return stored;
  }

  /** Takes charge of the unfinished copy that a kill left beside this finished game, if any. */
  async #claimLeftover(): Promise<boolean> {
    const [id, finished] = [this.#id, this.#texts.get('finished')];
    if (id === undefined || finished === undefined) return false;
    const playing = await this.#storage.read('playing', id);
    if (!isLeftover(playing, finished) || !(await this.#isOwn('finished', id))) return false;
    this.#texts.set('playing', playing);
    return true;
  }

  async #isOwn(shelf: Shelf, id: string): Promise<boolean> {
    return (await this.#storage.read(shelf, id)) === this.#texts.get(shelf);
  }

  /** Returns the record as stored, or null if another writer has changed the item `id`. */
  async #put(shelf: Shelf, id: string, played: Replay): Promise<GameRecord | null> {
    const saved = await this.#createMetadata(id, played);
    const record = { ...played.record, saved };
    const text = writeRecord(record);
    // The best comes first, since nothing goes back to a game once it is finished.
    if (shelf === 'finished') await keepIfBest(this.#storage, { ...played, record }, id, text);
    if (!(await this.#storage.replace(shelf, id, this.#texts.get(shelf), text))) return null;
    this.#id = id;
    this.#metadata = saved;
    this.#texts.set(shelf, text);
    return record;
  }

  async #createMetadata(id: string, played: Replay): Promise<SaveMetadata> {
    const { record } = played;
    const previous = this.#metadata;
    const isNewId = id !== this.#id;
    const forkedFrom = previous.forkedFrom ?? (isNewId ? this.#id : undefined);
    const at = this.#now().toISOString();
    const saved = updateSaveMetadata(played, { ...previous, id, at, forkedFrom });
    // The search reads other saves, so it runs only when a game gets its ID and when it ends.
    const isEnding = saved.finishedAt !== undefined && previous.finishedAt === undefined;
    const needsSearch = !saved.isRepeat && isBegun(record) && (isNewId || isEnding);
    const isRepeat = needsSearch && (await this.#hasEarlierResult(record, saved));
    return isRepeat ? { ...saved, isRepeat } : saved;
  }

  async #remove(shelf: Shelf, id = this.#id): Promise<void> {
    const text = this.#texts.get(shelf);
    if (id === undefined || text === undefined) return;
    await this.#storage.replace(shelf, id, text, undefined);
    this.#texts.delete(shelf);
  }

  #inTurn(write: () => Promise<void>): Promise<void> {
    const written = this.#lastWrite.then(write, write);
    this.#lastWrite = written;
    return written;
  }
}

export function shelfFor(played: Replay): Shelf {
  return played.game.turn(lastState(played)) === null ? 'finished' : 'playing';
}

/** Whether an undo must leave the finished game `record` unchanged: a Daily, or a possible best. */
export function isFinalResult(record: GameRecord): boolean {
  return isOwnDaily(record) ? !record.saved?.isRepeat : isSolo(record) && !isAssisted(record);
}

/** Returns `saved` with the timestamps that the stage of `played` needs. `saved.at` fills any gap. */
export function updateSaveMetadata(played: Replay, saved: SaveMetadata): SaveMetadata {
  const { id, at, startedAt, finishedAt, forkedFrom, isRepeat } = saved;
  return {
    id,
    at,
    startedAt: startedAt ?? (isBegun(played.record) ? at : undefined),
    finishedAt: shelfFor(played) === 'finished' ? (finishedAt ?? at) : undefined,
    forkedFrom,
    isRepeat,
  };
}

function contentOf(record: GameRecord): string {
  return writeRecord({ ...record, saved: undefined });
}
