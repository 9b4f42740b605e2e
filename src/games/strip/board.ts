import { sum } from '../../core/lists.ts';
import { fillSlot, type Letter, writeSlot } from './letter.ts';

/** The strip: one row of squares, each multiplying the points of the letter on it. */
export class Board {
  readonly #multipliers: readonly number[];
  #squares: (Letter | null)[];

  constructor(multipliers: readonly number[]) {
    this.#multipliers = [...multipliers];
    this.#squares = multipliers.map(() => null);
  }

  /** Every square, in order. */
  get squares(): readonly (Letter | null)[] {
    return this.#squares;
  }

  getLetter(index: number): Letter | null {
    return this.#squares[index] ?? null;
  }

  getPointMult(index: number): number {
    return this.#multipliers[index] ?? 0;
  }

  /** False if the square is out of range or taken. */
  play(letter: Letter, index: number): boolean {
    return fillSlot(this.#squares, letter, index);
  }

  getLetterScore(index: number): number {
    return (this.getLetter(index)?.getPoints() ?? 0) * this.getPointMult(index);
  }

  getBoardScore(): number {
    return sum(this.#squares.map((_, index) => this.getLetterScore(index)));
  }

  copy(): Board {
    const board = new Board(this.#multipliers);
    board.#squares = [...this.#squares];
    return board;
  }

  /** `-; a:10; -; -;` */
  toString(): string {
    return this.#squares.map((letter) => `${writeSlot(letter)};`).join(' ');
  }
}
