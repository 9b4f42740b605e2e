import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Result } from '../../../../core/result.ts';
import { BLANK } from '../../../../games/crossword/board.ts';
import type { AppraisedMove } from '../../../../games/crossword/bots/ranking.ts';
import { type CrosswordPosition, writeCgp } from '../../../../games/crossword/cgp.ts';
import type { Start } from '../../../../games/crossword/coordinates.ts';
import type { Square } from '../../../../games/crossword/layout.ts';
import type { ListedMove } from '../../../../games/crossword/move-listing.ts';
import { getExportName } from '../../../../lexicon/declared-names.ts';
import type { Lexicon } from '../../../../lexicon/lexicon.ts';
import type { Tile } from '../../../../tiles/tile-set.ts';
import type { Message } from '../../../parts/message-line.tsx';
import { isLetter, isShortcut } from '../../../table/use-keys.ts';
import { pointedAt, tappedAt } from '../cursor.ts';
import {
  addTile,
  EMPTY_POSITION,
  offBoard,
  offRack,
  rubOut,
  type Setup,
  setupOf,
  typeLetter,
  withMove,
} from './edits.ts';
import type { LoadedPosition } from './position-loader.ts';

/** How a player sets up a position, by taps and keys. */
export class Editor {
  /** The name that the position's link and CGP declare. It differs from the lexicon's if that is a fallback. */
  readonly lexiconName: string;
  readonly setup;
  /** How things stood before each change of position, the latest last. */
  readonly past = signal<readonly Setup[]>([]);
  readonly message = signal<Message | null>(null);
  /** The move that is shown on the board, but not made. */
  readonly shown = signal<ListedMove | undefined>(undefined);
  readonly isAskingLetter = signal(false);
  readonly cgp = computed(() =>
    writeCgp(this.lexicon.tileSet, this.setup.value.position, getExportName(this.lexiconName)),
  );
  readonly #lexicon: Signal<Lexicon>;

  constructor({ position, lexicon, declaredName }: LoadedPosition) {
    this.#lexicon = signal(lexicon);
    this.lexiconName = declaredName ?? lexicon.name;
    this.setup = signal(setupOf(position));
  }

  get lexicon(): Lexicon {
    return this.#lexicon.value;
  }

  /** `lexicon` must have the same tile set as the current one. */
  readonly setLexicon = (lexicon: Lexicon): void => {
    if (lexicon === this.lexicon) return;
    batch(() => {
      this.#lexicon.value = lexicon;
      this.shown.value = undefined;
    });
  };

  readonly tapSquare = (square: Square): void =>
    this.#aim(tappedAt(this.setup.value.cursor, square));

  readonly point = (square: Square): void => this.#aim(pointedAt(this.setup.value.cursor, square));

  readonly pointAtRack = (): void => this.#aim(undefined);

  readonly add = (tile: Tile, blank = false): void =>
    this.#attempt(addTile(this.lexicon.tileSet, this.setup.value, { tile, blank }));

  /** On the board, a blank needs a letter. */
  readonly addBlank = (): void => {
    if (this.setup.value.cursor) this.isAskingLetter.value = true;
    else this.add(BLANK, true);
  };

  readonly rubOut = (): void => this.#change(rubOut(this.setup.value));
  readonly takeOffRack = (index: number): void => this.#change(offRack(this.setup.value, index));
  readonly load = (position: CrosswordPosition): void => this.#change(setupOf(position));
  readonly clear = (): void => this.load(EMPTY_POSITION);
  readonly make = (move: AppraisedMove): void => this.#change(withMove(this.setup.value, move));

  readonly undo = (): void => {
    const before = this.past.value.at(-1);
    if (before) this.#show(before, this.past.value.slice(0, -1));
  };

  /** Says whether the key was one of the editor's. */
  readonly onKey = (event: KeyboardEvent): boolean => {
    const action = this.#actionOf(event);
    action?.();
    return action !== null;
  };

  #actionOf(event: KeyboardEvent): (() => void) | null {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    if (isShortcut(event)) return key === 'z' && (ctrlKey || metaKey) ? this.undo : null;
    const setup = this.setup.value;
    switch (key) {
      case '?':
        return this.addBlank;
      case 'Backspace':
        return this.rubOut;
      case 'Delete':
        return () => this.#change(setup.cursor ? offBoard(setup) : rubOut(setup));
      case 'Escape':
        return this.pointAtRack;
      default:
        if (!isLetter(key)) return null;
        return () => this.#attempt(typeLetter(this.lexicon.tileSet, setup, key, shiftKey));
    }
  }

  #aim(cursor: Start | undefined): void {
    this.#change({ position: this.setup.value.position, cursor });
  }

  #attempt(edit: Result<Setup>): void {
    if (edit.ok) this.#change(edit.value);
    else this.message.value = { kind: 'refusal', text: edit.message };
  }

  #change(setup: Setup): void {
    const [before, past] = [this.setup.value, this.past.value];
    this.#show(setup, setup.position === before.position ? past : [...past, before]);
  }

  #show(setup: Setup, past: readonly Setup[]): void {
    batch(() => {
      this.setup.value = setup;
      this.past.value = past;
      this.message.value = null;
      this.shown.value = undefined;
    });
  }
}
