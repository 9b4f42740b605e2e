import { BestFinder } from '../bests.ts';
import { getDealKey } from '../deal-key.ts';
import type { Ruleset } from '../game.ts';
import { hasMovesOf, isLeftover } from '../leftovers.ts';
import { type GameRecord, readRecord, writeRecord } from '../record.ts';
import { hasOptions, type Replay } from '../replay.ts';
import { isSaveId, newSaveId } from '../save-id.ts';
import { type Found, shelfFor, updateSaveMetadata } from '../save-slot.ts';
import type { Storage } from '../storage.ts';
import { dailyDate, isOwnDaily } from '../streaks.ts';
import { type ImportKind, mergeDailyResults, type Origin } from './daily-merger.ts';

/** A game was `added`, `continued` one that was here at an earlier stage, or was already `known`. */
export type Arrival = 'added' | 'continued' | 'known';

/** Takes games into a storage, neither doubling one nor losing a move of any. */
export class GameMerger {
  readonly #storage: Storage;
  readonly #now: Date;
  readonly #byDeal = new Map<string, Set<Found>>();
  /** The last game of each deal to be added. The next must wait to see whether it is the same. */
  readonly #adding = new Map<Set<Found>, Promise<Arrival>>();
  readonly #ids = new Set<string>();
  /** The ids that games came with, for those that this merge has stored or found under theirs. */
  readonly #arrivedAs = new Map<Found, string | undefined>();
  readonly #bests = new BestFinder();
  /** A stored game that is absent from this map is `local`. */
  readonly #origins = new Map<Found, Origin>();
  /** The rules of the Daily, once a finished one has been added. */
  #dailyGame: Ruleset | undefined;

  private constructor(storage: Storage, now: Date) {
    this.#storage = storage;
    this.#now = now;
  }

  static async open(storage: Storage, now: Date): Promise<GameMerger> {
    const merger = new GameMerger(storage, now);
    for (const shelf of ['playing', 'finished'] as const) {
      for (const id of await storage.ids(shelf)) {
        merger.#ids.add(id);
        const text = (await storage.read(shelf, id)) ?? '';
        if (shelf === 'playing' && isLeftover(text, await storage.read('finished', id))) continue;
        const read = readRecord(text);
        if (read.ok) merger.#dealtLike(read.value).add({ shelf, id, text, record: read.value });
      }
    }
    return merger;
  }

  /** Several may be added at once, so that they share the wait for the disk. */
  add(played: Replay): Promise<Arrival> {
    const sameDeal = this.#dealtLike(played.record);
    const before = this.#adding.get(sameDeal) ?? Promise.resolve();
    const adding = before.then(() => this.#add(played, sameDeal));
    this.#adding.set(sameDeal, adding);
    return adding;
  }

  async #add(played: Replay, sameDeal: Set<Found>): Promise<Arrival> {
    const { game, record } = played;
    const alike = this.#sameGames(record, sameDeal);
    // Every imported game has the same deal, so the dearest test comes last.
    const find = (fits: (storedGame: Found) => boolean) =>
      alike.find(
        (storedGame) => fits(storedGame) && hasOptions(game, storedGame.record, record.options),
      );
    const isOver = shelfFor(played) === 'finished';
    const known = find(
      (storedGame) =>
        follows(storedGame.record, record) && (!isOver || follows(record, storedGame.record)),
    );
    const earlier = find(
      (storedGame) => storedGame.shelf === 'playing' && follows(record, storedGame.record),
    );
    const storedGame = known ?? (await this.#store(played, earlier, sameDeal));
    // A game that the backup marks as a repeat is a result in this storage only.
    const knownOrigin = record.saved?.isRepeat ? 'local' : 'both';
    if (!this.#origins.has(storedGame))
      this.#origins.set(storedGame, known ? knownOrigin : 'imported');
    if (isOver && isOwnDaily(record)) this.#dailyGame = game;
    else if (isOver) this.#bests.consider({ ...played, record: storedGame.record }, storedGame);
    // It may have been stored by an import of the same backup that was cut off.
    if (storedGame.id === record.saved?.id) this.#arrivedAs.set(storedGame, storedGame.id);
    if (known) return 'known';
    return earlier ? 'continued' : 'added';
  }

  /** A copy of a record that held a best. It stands only if its moves earn it here too. */
  addBest(played: Replay): void {
    const { game, record } = played;
    if (shelfFor(played) !== 'finished') return;
    // A game that is stored whole is judged there, where it may be marked as a repeat.
    const isStored = [...this.#dealtLike(record)].some(
      (storedGame) =>
        this.#origins.has(storedGame) &&
        follows(storedGame.record, record) &&
        follows(record, storedGame.record) &&
        hasOptions(game, storedGame.record, record.options),
    );
    if (isStored) return;
    const id = ownId(record) ?? newSaveId(this.#now);
    this.#bests.consider(played, { id, text: writeRecord(this.#createRecord(played, id)) });
  }

  async finish(kind: ImportKind): Promise<void> {
    if (this.#dailyGame) {
      const games = [...this.#byDeal.values()]
        .flatMap((sameDeal) => [...sameDeal])
        .map((storedGame) => ({ ...storedGame, origin: this.#origins.get(storedGame) ?? 'local' }));
      await mergeDailyResults(this.#storage, this.#dailyGame, games, kind);
    }
    await this.#bests.keepIn(this.#storage);
  }

  /**
   * The games here that may be this one at some stage, any with its id first. Two that come
   * together under different ids are different games, however alike.
   */
  #sameGames(record: GameRecord, sameDeal: Set<Found>): Found[] {
    const id = record.saved?.id;
    return [...sameDeal]
      .filter(
        (storedGame) => !this.#arrivedAs.has(storedGame) || this.#arrivedAs.get(storedGame) === id,
      )
      .sort((a, b) => Number(b.id === id) - Number(a.id === id));
  }

  /** Adds before it removes, and takes a new id if another tab or terminal got there first. */
  async #store(played: Replay, earlier: Found | undefined, sameDeal: Set<Found>): Promise<Found> {
    const { record } = played;
    const shelf = shelfFor(played);
    const own = ownId(record);
    let id = earlier?.id ?? (own === undefined || this.#ids.has(own) ? newSaveId(this.#now) : own);
    this.#ids.add(id);
    let expected = earlier?.shelf === shelf ? earlier.text : undefined;
    let stored = this.#createRecord(played, id, earlier?.record);
    while (!(await this.#storage.replace(shelf, id, expected, writeRecord(stored)))) {
      [id, expected] = [newSaveId(this.#now), undefined];
      stored = this.#createRecord(played, id, earlier?.record);
    }
    if (earlier && earlier.shelf !== shelf) {
      await this.#storage.replace(earlier.shelf, earlier.id, earlier.text, undefined);
    }

    const storedGame = { shelf, id, text: writeRecord(stored), record: stored };
    if (earlier) sameDeal.delete(earlier);
    sameDeal.add(storedGame);
    this.#arrivedAs.set(storedGame, record.saved?.id);
    return storedGame;
  }

  /**
   * Returns the record to store under `id`. It keeps its timestamps, and so its position in the
   * history. If it replaces `earlierStage`, the earlier of the two start times stands.
   */
  #createRecord(played: Replay, id: string, earlierStage?: GameRecord): GameRecord {
    const { saved } = played.record;
    const [startedAt] = [saved?.startedAt, earlierStage?.saved?.startedAt]
      .filter((time) => time !== undefined)
      .sort((a, b) => Date.parse(a) - Date.parse(b));
    const at = saved?.at ?? this.#now.toISOString();
    return { ...played.record, saved: updateSaveMetadata(played, { ...saved, id, at, startedAt }) };
  }

  #dealtLike(record: GameRecord): Set<Found> {
    const { game, options, players, tileSet, lexicon, seed, deal } = record;
    // A challenge is a game of its own, but a Daily takes on a score to beat and stays the same.
    const toBeat = dailyDate(options) === undefined ? record.toBeat : undefined;
    // Reading a record has put the rest in one order already, and sorting them again is slow.
    const key = JSON.stringify([game, players, tileSet, lexicon, seed, toBeat]) + getDealKey(deal);
    const alike = this.#byDeal.get(key) ?? new Set();
    this.#byDeal.set(key, alike);
    return alike;
  }
}

/** An id becomes a file's name, so only one that Tilewright could have made is taken. */
function ownId({ saved }: GameRecord): string | undefined {
  return saved && isSaveId(saved.id) ? saved.id : undefined;
}

/** Whether one record of a deal is the other, or can be reached by playing on from it. */
function follows(later: GameRecord, earlier: GameRecord): boolean {
  return (
    hasMovesOf(later, earlier) &&
    earlier.clocks.every((spent, seat) => spent <= (later.clocks[seat] ?? 0)) &&
    (later.assisted || !earlier.assisted)
  );
}
