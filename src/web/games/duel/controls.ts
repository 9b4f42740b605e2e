import { refuse } from '../../../core/result.ts';
import type { DuelTypes } from '../../../games/duel/types.ts';
import { LOOSE_LINE } from '../../rack/draft.ts';
import { WordControls } from '../../rack/word-controls.ts';
import type { Table } from '../../table/table.ts';

export const DRAW_KEY = '+';

const WORD_IN_HAND = refuse('wrong-tiles', 'Submit your word or clear it first.');

export class DuelControls extends WordControls<DuelTypes> {
  constructor(table: Table<DuelTypes>) {
    super(table, LOOSE_LINE);
    table.onWholeHint((move) => this.layOut(move.kind === 'play' ? move.word : []));
  }

  /** Draw is next to Submit, and a slip of the thumb should not cost a turn. */
  readonly draw = (): void => {
    if (this.pieces.length > 0) this.table.refuse(WORD_IN_HAND);
    else this.play({ kind: 'draw' });
  };

  protected playWord(): void {
    this.play({ kind: 'play', word: this.word });
  }

  protected ownActionOf(key: string) {
    // The same key, without Shift.
    return key === DRAW_KEY || key === '=' ? this.draw : null;
  }
}
