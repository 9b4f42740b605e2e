import { at, sum } from '../core/lists.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { composed, quote } from '../core/text.ts';

/** A tile is its letter's index in the tile set's alphabet, so Ñ and CH are ordinary tiles. */
export type Tile = number;

/** One letter of an alphabet. */
export interface TileKind {
  /** What is printed on the tile, in upper case: `A`, `Ñ`, `CH`, `L·L`. */
  readonly face: string;
  readonly points: number;
  /** How many the bag holds. A letter with 0 is never dealt, but a blank can play it. */
  readonly count: number;
}

/** A tile set as it is stored. */
export interface TileSetData {
  readonly name: string;
  /** A BCP 47 tag, which decides how letter case is folded. */
  readonly language: string;
  /** In alphabetical order. */
  readonly letters: readonly TileKind[];
  /** How many tiles have no letter. */
  readonly blanks: number;
}

/** The one character of a face that is not a letter, as in the Catalan L·L. */
export const MIDDLE_DOT = '·';

/** Replacements for the characters that NFD does not decompose into a base letter and marks. */
const PLAIN_SPELLINGS: Readonly<Record<string, string>> = {
  Æ: 'AE',
  Œ: 'OE',
  Ĳ: 'IJ',
  ẞ: 'SS',
  Ø: 'O',
  Ł: 'L',
  Đ: 'D',
  Ŀ: `L${MIDDLE_DOT}`,
  '•': MIDDLE_DOT,
  '‧': MIDDLE_DOT,
  '∙': MIDDLE_DOT,
};

/** The languages with case rules of their own. Asking for any language's rules is slow. */
const HAS_OWN_CASE_RULES = /^(az|el|lt|tr)\b/;
/** Characters up to here, which covers the alphabets of Europe, have their tile remembered. */
const REMEMBERED_CODES = 0x600;
const NOT_YET_KNOWN = -2;
const NO_TILE = -1;
const BRACKETED_FACE = /\[[^[\]]*\]/gu;
/** Adjacent Hangul jamo compose into one syllable, so they are bracketed like multi-letter faces. */
const NEEDS_BRACKETS = /^(?:[^]{2,}|[\u1100-\u11FF])$/;

/** Each tile as it is written: a face in brackets, or one character and its accents. */
export function splitTiles(text: string): string[] {
  return text.match(/\[[^[\]]*\]|\S\p{M}*/gu) ?? [];
}

/** A face is unambiguous if one of its characters is not a face itself. `faces` are longest first. */
function createUnambiguousFacePattern(faces: readonly string[]): RegExp | null {
  const unambiguousFaces = faces.filter((face) =>
    Array.from(face).some((character) => !faces.includes(character)),
  );
  if (unambiguousFaces.length === 0) return null;
  return new RegExp([BRACKETED_FACE.source, ...unambiguousFaces].join('|'), 'giu');
}

/** An alphabet with its points and counts, and the one place where text and tiles are converted. */
export class TileSet implements TileSetData {
  readonly name: string;
  readonly language: string;
  readonly letters: readonly TileKind[];
  readonly blanks: number;
  /** By character code, the tiles whose face starts with it, longest face first. */
  readonly #startingWith: (Tile[] | undefined)[] = [];
  readonly #characters: ReadonlySet<string>;
  /** By tile, its face as `writeTiles` writes it. */
  readonly #writtenFaces: readonly string[];
  /** Matches bracketed text, or a face that needs no brackets. Null if the set has no such face. */
  readonly #unambiguousFacePattern: RegExp | null;
  /** By character code, the tile that the character is whatever follows it. */
  readonly #soleTiles = new Int8Array(REMEMBERED_CODES).fill(NOT_YET_KNOWN);

  /** Trusts its data. `readTileSet` checks data from outside. */
  constructor({
    name,
    language,
    letters,
    blanks = 0,
  }: Omit<TileSetData, 'blanks'> & { blanks?: number }) {
    this.name = name;
    this.language = language;
    this.letters = letters;
    this.blanks = blanks;
    this.#characters = new Set(letters.map(({ face }) => face).join(''));
    const longestFirst = [...letters.keys()].sort(
      (a, b) => this.face(b).length - this.face(a).length,
    );
    for (const tile of longestFirst) {
      (this.#startingWith[this.face(tile).charCodeAt(0)] ??= []).push(tile);
    }
    this.#writtenFaces = letters.map(({ face }) =>
      NEEDS_BRACKETS.test(face) ? `[${face}]` : face,
    );
    this.#unambiguousFacePattern = createUnambiguousFacePattern(
      longestFirst.map((tile) => this.face(tile)),
    );
  }

  /** Whether the built-in word list and definitions are in this set's language. */
  get isEnglish(): boolean {
    return /^en\b/.test(this.language);
  }

  /** The faces in order, with commas between them. */
  get alphabet(): string {
    return this.letters.map(({ face }) => face).join();
  }

  /** The letters with `count` above 0. Sets that agree on these deal and score alike. */
  get dealtLetters(): TileKind[] {
    return this.letters.filter(({ count }) => count > 0);
  }

  /** Whether `tile` has a `count` of 0, so that only a blank can play it. */
  isBlankOnly(tile: Tile): boolean {
    return at(this.letters, tile).count === 0;
  }

  face(tile: Tile): string {
    return at(this.letters, tile).face;
  }

  points(tile: Tile): number {
    return at(this.letters, tile).points;
  }

  totalPoints(tiles: readonly Tile[]): number {
    return sum(tiles.map((tile) => this.points(tile)));
  }

  /** Every tile of a full bag but the blanks, in alphabetical order. */
  allTiles(): Tile[] {
    return this.letters.flatMap(({ count }, tile) => Array<Tile>(count).fill(tile));
  }

  /** The word that the tiles spell: `CHICO`. */
  spell(tiles: readonly Tile[]): string {
    return tiles.map((tile) => this.face(tile)).join('');
  }

  /**
   * The tiles that spell a word, or null if none do. Case does not matter, an accent folds away
   * unless a tile has it, and a face such as CH is always taken whole, bracketed or not.
   */
  readWord(word: string): Tile[] | null {
    return this.#readSimple(word) ?? this.#match(this.#unbracketFaces(this.#fold(word)));
  }

  /** Tiles that need not be a word, written so that CH and C, H differ: `[CH]ICO`. */
  writeTiles(tiles: readonly Tile[]): string {
    return tiles.map((tile) => at(this.#writtenFaces, tile)).join('');
  }

  /**
   * Returns `text` with brackets around each multi-letter face that cannot be read as separate
   * tiles: `EL·LQU` becomes `E[L·L][QU]` in Catalan. The Spanish `CH` stays a C and an H.
   */
  bracketFaces(text: string): string {
    const pattern = this.#unambiguousFacePattern;
    if (pattern === null) return text;
    return text.replace(pattern, (match) => (match.startsWith('[') ? match : `[${match}]`));
  }

  /** Reads what `writeTiles` writes, in any case. White space is passed over. */
  readTiles(text: string): Result<Tile[]> {
    const simple = this.#readSimple(text);
    if (simple) return ok(simple);
    const tiles: Tile[] = [];
    for (const written of splitTiles(this.bracketFaces(text))) {
      const [tile, extra] = this.readWord(written.replace(/^\[(.*)\]$/, '$1')) ?? [];
      if (tile === undefined || extra !== undefined) {
        return refuse('bad-tiles', `There is no ${quote(written)} among the ${this.name} tiles.`);
      }
      tiles.push(tile);
    }
    return ok(tiles);
  }

  /** Whether a word is the same tiles in both sets, whatever their points and counts. */
  sharesAlphabetWith(other: TileSet): boolean {
    return this.alphabet === other.alphabet;
  }

  /** The quick way, for text in which each character is a tile. */
  #readSimple(text: string): Tile[] | null {
    const tiles = new Array<Tile>(text.length);
    for (let index = 0; index < text.length; index++) {
      const tile = this.#soleTile(text.charCodeAt(index));
      if (tile === NO_TILE) return null;
      tiles[index] = tile;
    }
    return tiles;
  }

  #soleTile(code: number): Tile {
    const known = this.#soleTiles[code] ?? NO_TILE;
    if (known !== NOT_YET_KNOWN) return known;
    const folded = this.#fold(String.fromCharCode(code));
    const [longest = NO_TILE] = this.#startingWith[folded.charCodeAt(0)] ?? [];
    const isSole = longest !== NO_TILE && folded.length === 1 && this.face(longest) === folded;
    return (this.#soleTiles[code] = isSole ? longest : NO_TILE);
  }

  /** Removes the brackets that `writeTiles` adds from upper-case `text`, and no others. */
  #unbracketFaces(text: string): string {
    if (!text.includes('[')) return text;
    return text.replace(BRACKETED_FACE, (match) =>
      this.#writtenFaces.includes(match) ? match.slice(1, -1) : match,
    );
  }

  #match(text: string): Tile[] | null {
    const tiles: Tile[] = [];
    for (let index = 0; index < text.length; ) {
      const tile = this.#tileAt(text, index);
      if (tile === null) return null;
      tiles.push(tile);
      index += this.face(tile).length;
    }
    return tiles;
  }

  #tileAt(text: string, index: number): Tile | null {
    for (const tile of this.#startingWith[text.charCodeAt(index)] ?? []) {
      const face = this.face(tile);
      if (face.length === 1 || text.startsWith(face, index)) return tile;
    }
    return null;
  }

  /** Text in upper case, without the accents that no tile has. */
  #fold(text: string): string {
    const upper = HAS_OWN_CASE_RULES.test(this.language)
      ? text.toLocaleUpperCase(this.language)
      : text.toUpperCase();
    return composed(upper).replace(/\P{ASCII}/gu, (character) => {
      if (this.#characters.has(character)) return character;
      return PLAIN_SPELLINGS[character] ?? character.normalize('NFD').replace(/\p{M}/gu, '');
    });
  }
}
