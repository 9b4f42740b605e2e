import { computed, signal } from '@preact/signals';
import { BLANK } from '../../../games/crossword/board.ts';
import type { Start } from '../../../games/crossword/coordinates.ts';
import { CENTRE, type Square } from '../../../games/crossword/layout.ts';
import { previewPlay } from '../../../games/crossword/preview.ts';
import { refuseTaken } from '../../../games/crossword/scoring.ts';
import type { CrosswordMove, CrosswordTypes } from '../../../games/crossword/types.ts';
import type { Tile } from '../../../tiles/tile-set.ts';
import type { TileState } from '../../parts/tile.tsx';
import type { Place } from '../../rack/drag.ts';
import type { Piece } from '../../rack/pieces.ts';
import { SHUFFLE_KEY } from '../../rack/rack.tsx';
import { RackOrder } from '../../rack/rack-order.ts';
import type { Table } from '../../table/table.ts';
import { isLetter, type KeyMap } from '../../table/use-keys.ts';
import { BOARD } from './board.tsx';
import { isBare, pointedAt, tappedAt } from './cursor.ts';
import {
  type Draft,
  draftOf,
  NO_DRAFT,
  nextSquare,
  placementOf,
  pointingPast,
  put,
  stepBack,
  take,
  typeInto,
} from './draft.ts';
import { kindOf } from './kinds.ts';

/** How a player makes a move on the board, or plans one while another player thinks. */
export class CrosswordControls {
  readonly table: Table<CrosswordTypes>;
  readonly order: RackOrder;
  readonly draft = signal(NO_DRAFT);
  /** A piece that was tapped while there was no cursor, and waits for a square. */
  readonly inHand = signal<Piece | null>(null);
  /** While a blank waits for its letter, what to do with the answer. */
  readonly askingLetter = signal<((letter: Tile) => void) | null>(null);
  readonly preview = computed(() =>
    previewPlay(this.table.lexicon, this.table.view, placementOf(this.draft.value)),
  );
  /** Whether the draft was begun before the viewer's turn. */
  #isPlan = false;

  constructor(table: Table<CrosswordTypes>) {
    this.table = table;
    this.order = new RackOrder(table.key, (tile) => kindOf(table.tileSet, tile));
    table.onNewPosition(() => this.#takeUpPosition());
    table.onWholeHint((move) => {
      if (move.kind === 'play') this.draft.value = draftOf(this.order.pieces.value, move.placement);
    });
  }

  /** Whether someone here has a rack to play from, now or after another player has moved. */
  get hasRack(): boolean {
    return this.table.viewer !== null && !this.table.isOver;
  }

  readonly stateOf = (piece: Piece): TileState => {
    if (this.#isLaid(piece)) return 'away';
    return piece === this.inHand.value ? 'last' : 'free';
  };

  /** Lays a piece at the cursor, or with no cursor picks it up. One that is laid comes back. */
  readonly tapPiece = (piece: Piece): void => {
    const draft = this.draft.value;
    const square = nextSquare(this.table.view.board, draft);
    if (this.#isLaid(piece)) this.#redraft(take(draft, piece));
    else if (!draft.cursor) this.inHand.value = piece === this.inHand.value ? null : piece;
    else if (square.ok) this.#put(piece, square.value);
    else this.table.refuse(square);
  };

  /** Takes the piece in hand, gives back a pending one, or takes the cursor. A second tap turns that. */
  readonly tapSquare = (square: Square): void => {
    const { cursor } = this.draft.value;
    const [inHand, pending] = [this.inHand.value, this.pieceOn(square)];
    if (inHand) this.#put(inHand, square);
    else if (pending) this.#redraft(take(this.draft.value, pending));
    else this.#aim(tappedAt(cursor, square));
  };

  readonly point = (square: Square): void => this.#aim(pointedAt(this.draft.value.cursor, square));

  readonly drop = (piece: Piece, { zone, index }: Place): void => {
    this.draft.value = { laid: this.draft.value.laid };
    if (zone === BOARD) {
      this.#put(piece, index);
    } else {
      this.#redraft(take(this.draft.value, piece));
      this.order.move(piece, index);
    }
  };

  readonly recall = (): void => this.#redraft(NO_DRAFT);

  /** A play that is refused stays on the board, to be mended. */
  readonly submit = (): void => {
    const draft = this.draft.value;
    if (draft.stray) this.table.refuse(draft.stray);
    else this.play({ kind: 'play', placement: placementOf(draft) });
  };

  readonly play = (move: CrosswordMove): void => this.table.play(move);

  readonly actionOf: KeyMap = (key, { shiftKey }) => {
    switch (key) {
      case 'Enter':
        return this.submit;
      case 'Backspace':
        return () => this.#redraft(stepBack(this.draft.value));
      case 'Escape':
        return this.recall;
      case SHUFFLE_KEY:
        return this.order.shuffle;
      default:
        return isLetter(key) ? () => this.#type(key, shiftKey) : null;
    }
  };

  pieceOn(square: Square): Piece | undefined {
    return this.draft.value.laid.find((tile) => tile.square === square)?.piece;
  }

  #aim(cursor: Start): void {
    this.draft.value = { laid: this.draft.value.laid, cursor };
  }

  #isLaid(piece: Piece): boolean {
    return this.draft.value.laid.some((tile) => tile.piece === piece);
  }

  #type(key: string, wantsBlank: boolean): void {
    const { tileSet, view } = this.table;
    if (!this.draft.value.cursor && isBare(view.board)) this.point(CENTRE);
    const materials = { tileSet, board: view.board, rack: this.order.pieces.value };
    this.#redraft(typeInto(materials, this.draft.value, key, wantsBlank));
  }

  /** A blank that is moved keeps its letter. One that comes from the rack is asked for one. */
  #put(piece: Piece, square: Square): void {
    const lay = (letter: Tile) => {
      if (!this.order.holds(piece)) return;
      if (this.table.view.board[square]) this.table.refuse(refuseTaken(square));
      else this.#redraft(pointingPast(put(this.draft.value, { piece, square, letter }), square));
    };
    const chosen = this.draft.value.laid.find((tile) => tile.piece === piece)?.letter;
    if (piece.tile === BLANK && chosen === undefined) this.askingLetter.value = lay;
    else lay(chosen ?? piece.tile);
  }

  #redraft(draft: Draft): void {
    if (this.table.isOver || !this.table.isLive) return;
    this.inHand.value = null;
    this.draft.value = draft;
    if (draft.stray) this.table.refuse(draft.stray);
    else this.table.noteDraft(draft.laid.length);
  }

  /** A plan outlasts another player's move, unless that has taken one of its squares. */
  #takeUpPosition(): void {
    const { viewer, view, turn, isOver } = this.table;
    const { laid } = this.draft.value;
    this.order.hold(viewer, view.rack, this.#isPlan ? [] : laid.map(({ piece }) => piece));
    const fits = laid.every(({ piece, square }) => this.order.holds(piece) && !view.board[square]);
    if (!this.#isPlan || !fits || isOver) {
      this.draft.value = NO_DRAFT;
      this.inHand.value = null;
    }
    this.#isPlan = viewer !== null && viewer !== turn;
  }
}
