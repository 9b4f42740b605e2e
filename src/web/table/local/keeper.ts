import { signal } from '@preact/signals';
import type { Refusal } from '../../../core/result.ts';
import { beatsBest } from '../../../play/bests.ts';
import { type GameRecord, isBegun, writeRecord } from '../../../play/record.ts';
import type { SaveSlot } from '../../../play/save-slot.ts';
import type { Session } from '../../../play/session.ts';
import type { Memory, Visit } from '../../app/navigation.ts';
import { saves } from '../../saving/browser-storage.ts';
import { protectStorage } from '../../saving/persistence.ts';

const NOT_SAVING =
  'This game is not being saved: the browser’s storage is full or turned off. You can still play.';

interface Outcome {
  /** The finished game, with its save metadata if it was stored. */
  readonly record: GameRecord;
  readonly isNewBest: boolean;
}

/** Saves one game at every move. If it cannot, it says so, and the tab's history holds the game. */
export class Keeper {
  /** The personal best for games like this one. */
  readonly best = signal<number | null>(null);
  /** Null until the game is over and has been put away. */
  readonly outcome = signal<Outcome | null>(null);
  /** What the player should know about their saves. */
  readonly trouble = signal<string | null>(null);
  /** What another screen, such as the review, finds this game by. */
  memory: Memory = {};
  /** Resolves, and never rejects, once the last move has been saved or has failed to be. */
  settled: Promise<void>;

  readonly #slot: SaveSlot;
  readonly #visit: Visit;
  /** Resolves once the best is known, before this game can change it. */
  readonly #bestBefore: Promise<void>;
  #latest: Session;
  #isSaving = true;
  #isDiscarded = false;

  constructor(session: Session, slot: SaveSlot, visit: Visit) {
    this.#slot = slot;
    this.#visit = visit;
    this.#latest = session;
    this.#bestBefore = this.#readBest();
    this.settled = this.#save(session);
  }

  /** Whether the last attempt to save worked. */
  get isSaving(): boolean {
    return this.#isSaving;
  }

  /** Whether the stored game is marked as a repeat of a finished one. */
  get isRepeat(): boolean {
    return this.#slot.record?.saved?.isRepeat === true;
  }

  /** Whether the player is still at this game. */
  get isAtTable(): boolean {
    return this.#visit.isCurrent;
  }

  keep(session: Session): void {
    // Leaving a timed game charges its clock, which would save a discarded game again.
    if (this.#isDiscarded) return;
    this.#latest = session;
    this.outcome.value = null;
    this.settled = this.#save(session);
  }

  discard(): Promise<void> {
    this.#isDiscarded = true;
    return this.#slot.discard().catch(() => this.#noteSaving(false));
  }

  reportUnreadable({ message }: Refusal): void {
    this.trouble.value = `${message} It has been left as it is.`;
  }

  async #save(session: Session): Promise<void> {
    // Every save waits for this one promise, and so they stay in order.
    await this.#bestBefore;
    try {
      await this.#slot.save(session);
      this.memory = { saveId: this.#slot.id };
      this.#noteSaving(true);
      if (isBegun(session.record)) protectStorage();
    } catch {
      this.memory = { saveId: this.#slot.id, record: writeRecord(session.record) };
      this.#noteSaving(false);
    }
    this.#visit.remember(this.memory);
    if (session.isOver) await this.#conclude(session);
  }

  async #conclude(session: Session): Promise<void> {
    const record = { ...session.record, saved: this.#slot.record?.saved };
    const previousBest = this.best.value;
    await this.#readBest();
    // Another tab may have set a higher best since `previousBest` was read.
    const isNewBest =
      this.#isSaving &&
      beatsBest({ game: session.game, states: session.states, record }, previousBest) &&
      this.best.value === session.scores[0];
    if (session === this.#latest) this.outcome.value = { record, isNewBest };
  }

  async #readBest(): Promise<void> {
    this.best.value = await saves.personalBest(this.#latest).catch(() => null);
  }

  /** Speaks only of a change, so that a notice once dismissed does not return at every move. */
  #noteSaving(isSaving: boolean): void {
    if (isSaving !== this.#isSaving) this.trouble.value = isSaving ? null : NOT_SAVING;
    this.#isSaving = isSaving;
  }
}
