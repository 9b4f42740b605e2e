import type { SaveSlot } from '../../play/save-slot.ts';
import type { Session } from '../../play/session.ts';
import { describeDiskError } from '../failure.ts';
import { complain } from '../output.ts';
import { keepLexicon } from '../storage/game-lexicons.ts';

/** Saves each move. If the disk refuses, it says so once, and tries again at the next move. */
export class Saver {
  readonly #slot: SaveSlot;
  #isLexiconKept = false;
  /** Why the last save failed, if it did. */
  fault: string | null = null;

  constructor(slot: SaveSlot) {
    this.#slot = slot;
  }

  async save(session: Session): Promise<void> {
    try {
      if (!this.#isLexiconKept) await keepLexicon(session.lexicon.unamended);
      this.#isLexiconKept = true;
      await this.#slot.save(session);
      this.fault = null;
    } catch (error) {
      const fault = describeDiskError(error);
      if (this.fault === null) complain(`The game is not being saved. ${fault}`);
      this.fault = fault;
    }
  }
}
