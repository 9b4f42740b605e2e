import { signal } from '@preact/signals';
import { at } from '../../core/lists.ts';
import type { GameTypes } from '../../play/game.ts';
import type { Tile } from '../../tiles/tile-set.ts';
import type { TileState } from '../parts/tile.tsx';
import type { Table } from '../table/table.ts';
import { isLetter, type KeyMap } from '../table/use-keys.ts';
import {
  type Draft,
  isPartOfTile,
  type Line,
  layTiles,
  type Materials,
  NO_DRAFT,
  piecesOf,
  stepBack,
  tilesOf,
  typeInto,
} from './draft.ts';
import type { Place } from './drag.ts';
import type { Piece } from './pieces.ts';
import { RACK, SHUFFLE_KEY } from './rack.tsx';
import { RackOrder } from './rack-order.ts';

/** A game in which words are made from a hand. */
export interface HandGameTypes extends GameTypes {
  readonly view: { readonly hand: readonly Tile[]; readonly handSizes: readonly number[] };
}

/** How a player makes a word from a rack. The engine decides what is allowed. */
export abstract class WordControls<T extends HandGameTypes> {
  readonly table: Table<T>;
  readonly order: RackOrder;
  readonly draft = signal(NO_DRAFT);
  readonly #line: Line;

  constructor(table: Table<T>, line: Line) {
    this.table = table;
    this.#line = line;
    this.order = new RackOrder(table.key, (tile) => at(table.tileSet.letters, tile));
    table.onNewPosition(() => {
      this.order.hold(table.viewer, table.view.hand, this.pieces);
      this.draft.value = NO_DRAFT;
    });
  }

  /** The pieces that are laid, from left to right. */
  get pieces(): Piece[] {
    return piecesOf(this.draft.value.laid);
  }

  get word(): Tile[] {
    return tilesOf(this.pieces);
  }

  readonly stateOf = (piece: Piece): TileState => (this.pieces.includes(piece) ? 'away' : 'free');

  /** Lays a tile that is in the rack, or gives back one that is laid. */
  readonly tap = (piece: Piece): void => {
    if (this.pieces.includes(piece)) this.#take(piece);
    else this.#put(piece, this.draft.value.cursor);
  };

  readonly drop = (piece: Piece, { zone, index }: Place): void => {
    if (zone !== RACK) this.#put(piece, index);
    else this.#take(piece);
  };

  readonly clear = (): void => this.redraft(NO_DRAFT);

  readonly submit = (): void => {
    const { stray } = this.draft.value;
    if (stray) {
      this.draft.value = NO_DRAFT;
      this.table.refuse(stray.refusal);
    } else if (this.pieces.length > 0 || !this.table.isAnnouncingOwnMove) this.playWord();
  };

  readonly actionOf: KeyMap = (key) => {
    switch (key) {
      case 'Enter':
        return this.submit;
      case 'Backspace':
        return () => this.redraft(stepBack(this.#materials, this.draft.value));
      case 'Escape':
        return this.clear;
      case SHUFFLE_KEY:
        return this.order.shuffle;
      default:
        if (!isLetter(key)) return this.ownActionOf(key);
        return () => this.redraft(typeInto(this.#materials, this.draft.value, key));
    }
  };

  protected abstract playWord(): void;

  /** The keys that only this game has. */
  protected abstract ownActionOf(key: string): ReturnType<KeyMap>;

  /** Made or refused, a move ends the draft. */
  protected play(move: T['move']): void {
    this.table.play(move, () => (this.draft.value = NO_DRAFT));
  }

  /** Lays out the word of a hint. */
  protected layOut(word: readonly Tile[], square?: number): void {
    const draft = layTiles(this.#materials, { laid: [], cursor: square }, word);
    if (draft.ok) this.draft.value = draft.value;
  }

  protected redraft(draft: Draft): void {
    if (!this.table.checkTurn()) return;
    this.draft.value = draft;
    const isRefused = draft.stray && !isPartOfTile(this.order.pieces.value, draft);
    if (isRefused) this.table.refuse(draft.stray.refusal);
    else this.table.noteDraft(draft.laid.length);
  }

  get #materials(): Materials {
    return { tileSet: this.table.tileSet, hand: this.order.pieces.peek(), line: this.#line };
  }

  #put(piece: Piece, square: number | undefined): void {
    if (!this.order.holds(piece)) return;
    const laid = this.#line.put(this.draft.value.laid, piece, square);
    if (laid.ok) this.redraft({ laid: laid.value });
    else this.table.refuse(laid);
  }

  #take(piece: Piece): void {
    this.redraft(this.#line.take(this.draft.value.laid, piece));
  }
}
