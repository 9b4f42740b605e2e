/** A strip tile: a character with any points, so two g's may differ. */
export class Letter {
  #letter: string;
  #points: number;

  constructor(letter: string, points: number) {
    this.#letter = letter;
    this.#points = points;
  }

  getLetter(): string {
    return this.#letter;
  }

  getPoints(): number {
    return this.#points;
  }

  setLetter(letter: string): void {
    this.#letter = letter;
  }

  setPoints(points: number): void {
    this.#points = points;
  }

  /** Whether the other is a `Letter` with the same character and points. */
  equals(other: unknown): boolean {
    return (
      other instanceof Letter && other.#letter === this.#letter && other.#points === this.#points
    );
  }

  /** `t:3` */
  toString(): string {
    return `${this.#letter}:${this.#points}`;
  }
}

/** Puts a letter in a slot of a hand or a board. False if there is no such slot, or it is taken. */
export function fillSlot(slots: (Letter | null)[], letter: Letter, index: number): boolean {
  if (slots[index] !== null) return false;
  slots[index] = letter;
  return true;
}

/** `t:3`, or `-` for an empty slot. */
export function writeSlot(letter: Letter | null): string {
  return letter?.toString() ?? '-';
}
