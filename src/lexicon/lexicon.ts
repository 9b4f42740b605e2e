import { ok, type Result, unwrap } from '../core/result.ts';
import type { Tile, TileSet } from '../tiles/tile-set.ts';
import { english } from '../tiles/tile-sets.ts';
import { amend } from './amend.ts';
import {
  type Definition,
  type DefinitionEntry,
  findDefinition,
  writeDefinitions,
} from './definitions.ts';
import { GraphBuilder } from './graph-builder.ts';
import { findOffensiveWords, isOffensiveWord } from './offensive.ts';
import type { OwnWord } from './own-words.ts';
import { type LexiconData, packLexicon, type UnpackOptions, unpackLexicon } from './packing.ts';
import { reindexGraph } from './reindex.ts';
import {
  forEachWord,
  MAX_WORD_LENGTH,
  numberOf,
  type WordGraph,
  wordNumbered,
} from './word-graph.ts';
import { WordSet } from './word-set.ts';

/** The name of the lexicon that comes with Tilewright. */
export const BUILT_IN_NAME = 'english';

/** What `Lexicon.fromWords` takes besides the words. */
export interface LexiconOptions {
  /** What records call this list. */
  readonly name?: string;
  readonly tileSet?: TileSet;
  /** Which words, as given, are familiar. All are, unless this says otherwise. */
  readonly isFamiliar?: (word: string) => boolean;
}

/** The words that a game accepts, in the tiles that spell them. */
export class Lexicon implements LexiconData {
  readonly name: string;
  readonly tileSet: TileSet;
  readonly graph: WordGraph;
  /** The words that most people know. Easy bots and hints keep to them; players need not. */
  readonly familiar: WordSet;
  readonly definitions: Uint8Array;

  /** The list without the words that a player has allowed or banned. */
  readonly unamended: Lexicon;
  #sheet: string | undefined;
  #withoutOffensiveWords: Lexicon | undefined;

  constructor({ name, tileSet, graph, familiar, definitions }: LexiconData, unamended?: Lexicon) {
    this.unamended = unamended ?? this;
    this.name = name;
    this.tileSet = tileSet;
    this.graph = graph;
    this.familiar = familiar;
    this.definitions = definitions;
  }

  /** Takes words in any order and case, leaving out those that the tiles cannot spell. */
  static fromWords(words: Iterable<string> & object, options: LexiconOptions = {}): Lexicon {
    const { name = 'custom', tileSet = english, isFamiliar = () => true } = options;
    const builder = new LexiconBuilder();
    for (const word of words) {
      const tiles = spellable(tileSet, word);
      if (tiles) builder.add(tiles, isFamiliar(word));
    }
    return builder.build(name, tileSet);
  }

  /** Opens what `pack` made. The lexicon reads from `bytes`, so leave them unchanged. */
  static unpack(bytes: Uint8Array, options: UnpackOptions = {}): Result<Lexicon> {
    const data = unpackLexicon(bytes, options);
    return data.ok ? ok(new Lexicon(data.value)) : data;
  }

  /** How many words it has. */
  get size(): number {
    return this.graph.wordCount;
  }

  /** Whether it has a word, given as text in any case or as tiles. */
  has(word: string | readonly Tile[]): boolean {
    return this.numberOf(word) >= 0;
  }

  /** Whether it has a word, and most people know it. */
  isFamiliar(word: string | readonly Tile[]): boolean {
    return this.familiar.has(this.numberOf(word));
  }

  /**
   * Returns whether `word`, as text in any case or as tiles, is flagged as vulgar or a slur. Such a
   * word is as legal as any other. Only English words are flagged.
   */
  isOffensive(word: string | readonly Tile[]): boolean {
    const text = typeof word === 'string' ? word.toUpperCase() : this.tileSet.spell(word);
    return this.tileSet.isEnglish && isOffensiveWord(text);
  }

  /** Returns this lexicon minus its offensive words, for bots and hints. The result is cached. */
  withoutOffensiveWords(): Lexicon {
    if (!this.#withoutOffensiveWords) {
      const words = this.tileSet.isEnglish ? findOffensiveWords(this.graph, this.tileSet) : [];
      const filtered = this.amended(words.map((word) => ({ word, allowed: false })));
      this.#withoutOffensiveWords = filtered.#withoutOffensiveWords = filtered;
    }
    return this.#withoutOffensiveWords;
  }

  /** The word's place in alphabetical order, from 0, or -1 if it is not a word. */
  numberOf(word: string | readonly Tile[]): number {
    const tiles = typeof word === 'string' ? this.tileSet.readWord(word) : word;
    return tiles === null ? -1 : numberOf(this.graph, tiles);
  }

  /** The tiles of the word with a number from 0 to `size - 1`. */
  wordNumbered(number: number): Tile[] {
    if (!Number.isInteger(number) || number < 0 || number >= this.size) {
      throw new RangeError(`There is no word ${number}.`);
    }
    return wordNumbered(this.graph, number);
  }

  /** Every word, in upper case and alphabetical order. */
  words(): string[] {
    const words: string[] = [];
    forEachWord(this.graph, (word) => words.push(this.tileSet.spell(word)));
    return words;
  }

  /** The definition that came with this list, or null. */
  define(word: string): Definition | null {
    const spelt = this.tileSet.spell(this.tileSet.readWord(word) ?? []);
    this.#sheet ??= new TextDecoder().decode(this.definitions);
    return findDefinition(this.#sheet, spelt);
  }

  named(name: string): Lexicon {
    return this.#with({ name }, this.#base?.named(name));
  }

  /** The same words on other tiles, less any that those cannot spell. */
  withTileSet(tileSet: TileSet): Lexicon {
    if (JSON.stringify(tileSet) === JSON.stringify(this.tileSet)) return this;
    const unamended = this.#base?.withTileSet(tileSet);
    if (tileSet.sharesAlphabetWith(this.tileSet)) return this.#with({ tileSet }, unamended);
    const reindexed = reindexGraph(this.graph, this.tileSet, tileSet);
    if (reindexed) return this.#with({ tileSet, graph: reindexed }, unamended);
    const isFamiliar = (word: string) => this.isFamiliar(word);
    const { graph, familiar } = Lexicon.fromWords(this.words(), { tileSet, isFamiliar });
    return this.#with({ tileSet, graph, familiar }, unamended);
  }

  allFamiliar(): Lexicon {
    return this.#with({ familiar: WordSet.full(this.size) }, this.#base?.allFamiliar());
  }

  /** With these definitions, of words spelt as `words` gives them. */
  withDefinitions(entries: Iterable<DefinitionEntry>): Lexicon {
    const changes = { definitions: writeDefinitions(entries) };
    const base = this.#base;
    return this.#with(changes, base && base.#with(changes));
  }

  /** With a player's own words allowed and banned. The last verdict on a word stands. */
  amended(ownWords: readonly OwnWord[]): Lexicon {
    const verdicts = new Map<string, { tiles: Tile[]; allowed: boolean }>();
    for (const { word, allowed } of ownWords) {
      const tiles = spellable(this.tileSet, word);
      if (tiles) verdicts.set(tiles.join(), { tiles, allowed });
    }
    const changes = [...verdicts.values()].filter(
      ({ tiles, allowed }) => allowed !== this.has(tiles),
    );
    const added = changes.flatMap(({ tiles, allowed }) => (allowed ? [tiles] : []));
    const removed = changes.flatMap(({ tiles, allowed }) => (allowed ? [] : [tiles]));
    return changes.length === 0 ? this : this.#with(amend(this, added, removed), this.unamended);
  }

  /** The lexicon as bytes, which `Lexicon.unpack` opens without parsing. */
  pack(): Uint8Array {
    return packLexicon(this);
  }

  /** What this lexicon amends, if anything. A change to the list is made to both. */
  get #base(): Lexicon | undefined {
    return this.unamended === this ? undefined : this.unamended;
  }

  #with(changes: Partial<LexiconData>, unamended?: Lexicon): Lexicon {
    const { name, tileSet, graph, familiar, definitions } = this;
    return new Lexicon({ name, tileSet, graph, familiar, definitions, ...changes }, unamended);
  }
}

function spellable(tileSet: TileSet, word: string): Tile[] | null {
  const tiles = tileSet.readWord(word);
  return tiles?.length && tiles.length <= MAX_WORD_LENGTH ? tiles : null;
}

/** Gathers a lexicon one word at a time. */
export class LexiconBuilder {
  readonly #graph = new GraphBuilder();
  readonly #familiar: boolean[] = [];

  /** Adds a word of 1 to `MAX_WORD_LENGTH` tiles. A repeat is familiar if either copy is. */
  add(word: readonly Tile[], familiar: boolean): void {
    this.#graph.add(word);
    this.#familiar.push(familiar);
  }

  build(name: string, tileSet: TileSet): Lexicon {
    return unwrap(this.buildNumbered(name, tileSet)).lexicon;
  }

  /** `numbers` has the word's number for each call of `add`, in order. */
  buildNumbered(name: string, tileSet: TileSet): Result<{ lexicon: Lexicon; numbers: Int32Array }> {
    const built = this.#graph.build();
    if (!built.ok) return built;
    const { graph, numbers } = built.value;
    const familiar = WordSet.empty(graph.wordCount);
    numbers.forEach((number, index) => {
      if (this.#familiar[index]) familiar.add(number);
    });
    const lexicon = new Lexicon({ name, tileSet, graph, familiar, definitions: new Uint8Array() });
    // A list with no familiar word must still give fair grids, hints and easy bots.
    return ok({
      lexicon: this.#familiar.includes(true) ? lexicon : lexicon.allFamiliar(),
      numbers,
    });
  }
}
