/** Some of a lexicon's words, as one bit for each word number. */
export class WordSet {
  readonly bits: Int32Array;

  constructor(bits: Int32Array) {
    this.bits = bits;
  }

  static empty(wordCount: number): WordSet {
    return new WordSet(new Int32Array(Math.ceil(wordCount / 32)));
  }

  static full(wordCount: number): WordSet {
    const all = WordSet.empty(wordCount);
    for (let number = 0; number < wordCount; number++) all.add(number);
    return all;
  }

  has(number: number): boolean {
    return number >= 0 && ((this.bits[number >>> 5]! >>> number) & 1) === 1;
  }

  add(number: number): void {
    this.bits[number >>> 5]! |= 1 << number;
  }
}
