import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Seat } from '../../play/game.ts';
import { freshSeed, Random } from '../../tiles/random.ts';
import { keep, recall } from '../saving/preferences.ts';
import { movedTo, type Piece, piecesFor } from './pieces.ts';

const orderSchema = v.array(v.number());

/** A hand in the order that its player likes. That is no part of the game, so the tab keeps it. */
export class RackOrder {
  readonly pieces = signal<readonly Piece[]>([]);
  readonly #game: string;
  readonly #pieceOf: (tile: number) => Piece;
  /** Each hand as it last stood, for when it comes back after an undo or a challenge. */
  readonly #orders = new Map<string, readonly Piece[]>();
  #seat: Seat | null = null;

  constructor(game: string, kindOf: (tile: number) => Piece['kind']) {
    this.#game = game;
    this.#pieceOf = (tile) => ({ tile, kind: kindOf(tile) });
  }

  /** Takes up a seat's hand as it now stands. `spent` are the pieces that may just have been played. */
  hold(seat: Seat | null, hand: readonly number[], spent: readonly Piece[] = []): void {
    const isSameSeat = seat === this.#seat;
    this.#seat = seat;
    const before =
      this.#orders.get(this.#handKey(hand)) ??
      (isSameSeat ? this.pieces.peek() : this.#recall(hand));
    this.#arrange(piecesFor(hand, before, spent, this.#pieceOf));
  }

  /** A piece may have left the hand while it was being dragged. */
  holds(piece: Piece): boolean {
    return this.pieces.value.includes(piece);
  }

  readonly move = (piece: Piece, index: number): void => {
    if (this.holds(piece)) this.#arrange(movedTo(this.pieces.value, piece, index));
  };

  readonly shuffle = (): void => this.#arrange(new Random(freshSeed()).shuffled(this.pieces.value));

  get #key(): string {
    return `tilewright-rack/${this.#game}/${String(this.#seat)}`;
  }

  #arrange(pieces: readonly Piece[]): void {
    this.pieces.value = pieces;
    if (this.#seat === null) return;
    const tiles = pieces.map(({ tile }) => tile);
    this.#orders.set(this.#handKey(tiles), pieces);
    keep('sessionStorage', this.#key, tiles);
  }

  #recall(hand: readonly number[]): Piece[] {
    const tiles = recall('sessionStorage', this.#key, orderSchema) ?? [];
    return tiles.filter((tile) => hand.includes(tile)).map(this.#pieceOf);
  }

  #handKey(hand: readonly number[]): string {
    return `${this.#key}/${hand.toSorted((a, b) => a - b).join()}`;
  }
}
