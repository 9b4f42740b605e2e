import { fillSlot, type Letter, writeSlot } from './letter.ts';

/** A row of slots, each holding a letter or nothing. A letter keeps its slot until it is played. */
export class Hand {
  static readonly MAX_SIZE = 8;

  #slots: (Letter | null)[];

  /** An empty hand. The size is clamped to 0…8. */
  constructor(size: number = Hand.MAX_SIZE) {
    this.#slots = Array.from({ length: Math.min(size, Hand.MAX_SIZE) }, () => null);
  }

  /** A hand with one slot for each of these. */
  static of(letters: readonly (Letter | null)[]): Hand {
    const hand = new Hand();
    hand.#slots = letters.slice(0, Hand.MAX_SIZE);
    return hand;
  }

  /** Every slot, in order. */
  get slots(): readonly (Letter | null)[] {
    return this.#slots;
  }

  getSize(): number {
    return this.#slots.length;
  }

  getLetter(index: number): Letter | null {
    return this.#slots[index] ?? null;
  }

  /** False if the slot is out of range or taken. */
  insert(letter: Letter, index: number): boolean {
    return fillSlot(this.#slots, letter, index);
  }

  /** Empties a slot and gives the letter that was in it. */
  remove(index: number): Letter | null {
    const letter = this.getLetter(index);
    if (letter) this.#slots[index] = null;
    return letter;
  }

  /** The first slot that holds this character, or -1. */
  indexOf(character: string): number {
    return this.#slots.findIndex((letter) => letter?.getLetter() === character);
  }

  copy(): Hand {
    return Hand.of(this.#slots);
  }

  /** `b:2,a:1,-` */
  toString(): string {
    return this.#slots.map(writeSlot).join(',');
  }
}
