import { signal } from '@preact/signals';
import { sum } from '../../../core/lists.ts';
import { refuse } from '../../../core/result.ts';
import { scoreLaying } from '../../../games/strip/laying.ts';
import type { StripWordsTypes } from '../../../games/strip/words-types.ts';
import { tilesOf } from '../../rack/draft.ts';
import type { Piece } from '../../rack/pieces.ts';
import { WordControls } from '../../rack/word-controls.ts';
import type { Table } from '../../table/table.ts';
import { pieceOn, slid, spanOf, stripLine } from './strip-line.ts';

export const EXCHANGE_KEY = '=';

const HAS_GAP = refuse('not-touching', 'Close the gap: a word lies on squares that touch.');

export class StripWordsControls extends WordControls<StripWordsTypes> {
  /** While the player is choosing tiles to exchange, those that they start with. */
  readonly exchanging = signal<readonly Piece[] | null>(null);

  constructor(table: Table<StripWordsTypes>) {
    super(table, stripLine(table.view.multipliers.length));
    table.onWholeHint((move) => {
      if (move.kind === 'play') this.layOut(move.word, move.square);
      else this.exchanging.value = this.order.pieces.peek().slice(0, move.tiles.length);
    });
  }

  /** The word so far, with a dot for each gap. */
  get text(): string {
    const { laid } = this.draft.value;
    return spanOf(laid)
      .map((square) => pieceOn(laid, square)?.kind.face ?? '·')
      .join('');
  }

  get score(): number {
    const { tileSet, view } = this.table;
    const scores = this.draft.value.laid.map(
      ({ piece, square }) =>
        scoreLaying(tileSet, view.multipliers, { word: [piece.tile], square }) ?? 0,
    );
    return sum(scores);
  }

  /** Gives back the tile on a square, or chooses an empty one for the next tile. */
  readonly tapSquare = (square: number): void => {
    const { laid, cursor } = this.draft.value;
    const piece = pieceOn(laid, square);
    if (piece) this.tap(piece);
    else this.redraft({ laid, cursor: square === cursor ? undefined : square });
  };

  readonly slideLeft = (): void => this.#slide(-1);

  readonly slideRight = (): void => this.#slide(1);

  readonly offerExchange = (): void => {
    this.exchanging.value = this.pieces;
  };

  readonly exchange = (pieces: readonly Piece[]): void => {
    // As the draft, these are the pieces that leave the rack, and not their twins.
    this.draft.value = { laid: pieces.map((piece, square) => ({ piece, square })) };
    this.play({ kind: 'exchange', tiles: tilesOf(pieces) });
  };

  protected playWord(): void {
    const { laid } = this.draft.value;
    const span = spanOf(laid);
    if (span.length > laid.length) this.table.refuse(HAS_GAP);
    else this.play({ kind: 'play', word: this.word, square: span[0] ?? 0 });
  }

  protected ownActionOf(key: string) {
    if (key === '<' || key === ',') return this.slideLeft;
    if (key === '>' || key === '.') return this.slideRight;
    return key === EXCHANGE_KEY ? this.offerExchange : null;
  }

  #slide(by: number): void {
    const laid = slid(this.draft.value.laid, by, this.table.view.multipliers.length);
    if (laid.ok) this.redraft({ ...this.draft.value, laid: laid.value, cursor: undefined });
    else this.table.refuse(laid);
  }
}
