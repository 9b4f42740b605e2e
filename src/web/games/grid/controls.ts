import { signal } from '@preact/signals';
import type { Cell } from '../../../games/grid/grid.ts';
import { chooseCell } from '../../../games/grid/selection.ts';
import type { GridTypes } from '../../../games/grid/types.ts';
import type { Table } from '../../table/table.ts';
import { isLetter, type KeyMap } from '../../table/use-keys.ts';
import { type Draft, isTypingFace, NO_DRAFT, stepBack, switchPath, typeInto } from './draft.ts';

export const SWITCH_PATH_KEY = '/';

/** How a player makes a word on the grid. The engine decides what is allowed. */
export class GridControls {
  readonly draft = signal(NO_DRAFT);
  readonly #table: Table<GridTypes>;

  constructor(table: Table<GridTypes>) {
    this.#table = table;
    table.onNewPosition(this.#endDraft);
    table.onWholeHint((move) => move.kind === 'play' && (this.draft.value = { path: move.path }));
  }

  /** Selects or deselects a tile, and says whether that was allowed. */
  readonly choose = (cell: Cell): boolean => {
    if (!this.#table.checkTurn()) return false;
    const path = chooseCell(this.#table.view.grid, this.draft.value.path, cell);
    if (path.ok) this.#redraft({ path: path.value });
    else this.#table.refuse(path);
    return path.ok;
  };

  /** Extends the path to `cell`, or shortens it to one of its last two. Returns false if refused. */
  readonly dragTo = (cell: Cell): boolean => {
    const { path } = this.draft.value;
    if (!path.slice(-2).includes(cell)) return this.choose(cell);
    this.#redraft({ path: path.slice(0, path.indexOf(cell) + 1) });
    return true;
  };

  /** A drag that has come back to its first tile is a change of mind, not a word. */
  readonly endDrag = (isRefused: boolean): void => {
    if (isRefused) this.#endDraft();
    else if (this.draft.value.path.length > 1) this.submit();
  };

  readonly switchPath = (): void => this.#redraft(switchPath(this.draft.value));

  readonly clear = (): void => this.#redraft(NO_DRAFT);

  /** Made or refused, a move ends the draft. */
  readonly submit = (): void => {
    const { path, stray } = this.draft.value;
    if (stray) {
      this.#endDraft();
      this.#table.refuse(stray.refusal);
    } else if (path.length > 0 || !this.#table.isAnnouncingOwnMove) {
      this.#table.play({ kind: 'play', path }, this.#endDraft);
    }
  };

  readonly pass = (): void => this.#table.play({ kind: 'pass' });

  readonly actionOf: KeyMap = (key) => {
    const { tileSet, view } = this.#table;
    switch (key) {
      case 'Enter':
        return this.submit;
      case 'Backspace':
        return () => this.#redraft(stepBack(tileSet, view.grid, this.draft.value));
      case 'Escape':
        return this.clear;
      case SWITCH_PATH_KEY:
        return this.switchPath;
      default:
        if (!isLetter(key)) return null;
        return () => this.#redraft(typeInto(tileSet, view.grid, this.draft.value, key));
    }
  };

  readonly #endDraft = (): void => {
    this.draft.value = NO_DRAFT;
  };

  #redraft(draft: Draft): void {
    this.draft.value = draft;
    const { tileSet, view } = this.#table;
    const isRefused = draft.stray && !isTypingFace(tileSet, view.grid, draft);
    if (isRefused) this.#table.refuse(draft.stray.refusal);
    else this.#table.noteDraft(draft.path.length);
  }
}
