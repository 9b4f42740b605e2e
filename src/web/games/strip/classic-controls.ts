import { signal } from '@preact/signals';
import { at } from '../../../core/lists.ts';
import { refuse } from '../../../core/result.ts';
import { counted, quote } from '../../../core/text.ts';
import { SQUARE_TAKEN } from '../../../games/strip/classic.ts';
import { readCharacter } from '../../../games/strip/classic-hand.ts';
import type { SlotView, StripClassicTypes } from '../../../games/strip/classic-types.ts';
import type { TileState } from '../../parts/tile.tsx';
import type { Place } from '../../rack/drag.ts';
import type { Piece } from '../../rack/pieces.ts';
import { RackOrder } from '../../rack/rack-order.ts';
import type { Table } from '../../table/table.ts';

/** Half a move, or the whole of one that a hint has laid out. */
interface Choice {
  readonly piece?: Piece;
  readonly square?: number;
}

type Letter = NonNullable<SlotView>;

export function kindOf({ letter, points }: Letter): Piece['kind'] {
  return { face: letter, points };
}

/**
 * How a player places letters: a tile and a square, chosen in either order. A move names only a
 * letter, and plays the first such tile in the hand, so a twin with other points has to wait.
 */
export class ClassicControls {
  readonly table: Table<StripClassicTypes>;
  readonly order: RackOrder;
  readonly choice = signal<Choice>({});
  /** A piece's number is the index of the first of these that it is the same as. */
  readonly #dealt: readonly Letter[];
  /** The keys typed so far of one face, which the next key may extend, as in ch and l·l. */
  #typed = '';

  constructor(table: Table<StripClassicTypes>) {
    this.table = table;
    this.#dealt = table.view.dealt.filter((slot) => slot !== null);
    this.order = new RackOrder(table.key, (tile) => kindOf(at(this.#dealt, tile)));
    table.onNewPosition(() => {
      const { piece } = this.choice.value;
      this.order.hold(0, this.#hand, piece && [piece]);
      this.choice.value = {};
      this.#typed = '';
    });
    table.onWholeHint((move) => {
      if (move.kind === 'place')
        this.choice.value = { piece: this.#next(move.letter), square: move.square };
    });
  }

  readonly stateOf = (piece: Piece): TileState => {
    if (piece === this.choice.value.piece) return 'selected';
    return this.#ahead(piece) ? 'waiting' : 'free';
  };

  readonly tapTile = (piece: Piece): void => {
    const { piece: chosen, square } = this.choice.value;
    if (piece === chosen) this.clear();
    else this.#choose({ piece, square: chosen ? undefined : square });
  };

  readonly tapSquare = (square: number): void => {
    const { piece, square: chosen } = this.choice.value;
    if (!piece && square === chosen) this.clear();
    else this.#choose({ piece, square });
  };

  readonly drop = (piece: Piece, { index }: Place): void => this.#choose({ piece, square: index });

  readonly clear = (): void => {
    this.#typed = '';
    this.#choose({});
  };

  readonly finish = (): void => this.table.play({ kind: 'quit' });

  /** Takes up the tile for a typed letter, and says whether there was one. */
  type(key: string): boolean {
    const extendedPiece = this.#findTypedPiece(this.#typed + key);
    const piece = extendedPiece ?? this.#findTypedPiece(key);
    this.#typed = extendedPiece ? this.#typed + key : key;
    const letter = readCharacter(this.table.tileSet, key) ?? quote(key);
    if (piece) this.#choose({ piece });
    else {
      this.choice.value = {};
      this.table.refuse(refuse('not-in-hand', `Your hand has no ${letter}.`));
    }
    return piece !== undefined;
  }

  get #hand(): number[] {
    const numberOf = (held: Letter) =>
      this.#dealt.findIndex(
        ({ letter, points }) => letter === held.letter && points === held.points,
      );
    return this.table.view.hand.filter((slot) => slot !== null).map(numberOf);
  }

  /** A piece that naming this letter would play. */
  #next(typed: string): Piece | undefined {
    const named = readCharacter(this.table.tileSet, typed);
    const first = this.#hand.find((tile) => at(this.#dealt, tile).letter === named);
    return this.order.pieces.peek().find(({ tile }) => tile === first);
  }

  /** Returns the piece that `text` names or, failing that, one whose face starts with `text`. */
  #findTypedPiece(text: string): Piece | undefined {
    const prefix = text.toLocaleLowerCase(this.table.tileSet.language);
    const longerSlot = this.table.view.hand.find((slot) => slot?.letter.startsWith(prefix));
    return this.#next(text) ?? (longerSlot ? this.#next(longerSlot.letter) : undefined);
  }

  /** The twin that must be played before this piece, if any. */
  #ahead({ tile, kind }: Piece): Piece | undefined {
    const next = this.#next(kind.face);
    return next?.tile === tile ? undefined : next;
  }

  #choose({ piece, square }: Choice): void {
    const { table } = this;
    if (!table.canMove) return;
    const ahead = piece && this.#ahead(piece)?.kind;
    if (ahead) {
      const reason = `The ${ahead.face} worth ${counted(ahead.points, 'point')} was dealt first, so it is played first.`;
      table.refuse(refuse('wrong-tiles', reason));
    } else if (square !== undefined && table.view.squares[square]) {
      table.refuse(SQUARE_TAKEN);
    } else {
      this.choice.value = { piece, square };
      if (piece && square !== undefined)
        table.play({ kind: 'place', letter: piece.kind.face, square });
      else table.noteDraft(1);
    }
  }
}
