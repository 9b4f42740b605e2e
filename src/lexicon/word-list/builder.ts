import { at } from '../../core/lists.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { composed } from '../../core/text.ts';
import type { Tile, TileSet } from '../../tiles/tile-set.ts';
import type { DefinitionEntry } from '../definitions.ts';
import { type Lexicon, LexiconBuilder } from '../lexicon.ts';
import { WordSet } from '../word-set.ts';
import type { Entry } from './entries.ts';
import { describeReport, ReportBuilder, type WordListReport } from './report.ts';
import { unquote } from './syntax.ts';

export interface WordList {
  /** Includes the list's own definitions. */
  readonly lexicon: Lexicon;
  readonly report: WordListReport;
}

/** A list of this size is being studied by its players, so all its words are familiar. */
const STUDY_LIST_SIZE = { min: 10, max: 100 };

/** Builds a lexicon and its report from the entries that are accepted as words. */
export class WordListBuilder {
  readonly report = new ReportBuilder();
  readonly #tileSet: TileSet;
  /** Matches a non-ASCII character that no tile has. ß, ı and ς only change case. */
  readonly #foldedCharacter: RegExp;
  readonly #lexiconBuilder = new LexiconBuilder();
  /** By added entry. Repeats are known only once the lexicon is built. */
  readonly #lines: Entry['line'][] = [];
  readonly #definitions: string[] = [];

  constructor(tileSet: TileSet) {
    this.#tileSet = tileSet;
    const letters = tileSet.alphabet.replace(/\p{ASCII}/gu, '');
    this.#foldedCharacter = new RegExp(`[^\\0-\\x7Fßıς${letters}${letters.toLowerCase()}]`, 'u');
  }

  add(word: readonly Tile[], entry: Entry, isFamiliar: boolean): void {
    const { text, line, definition } = entry;
    this.#lexiconBuilder.add(word, isFamiliar);
    this.#lines.push(line);
    this.#definitions.push(definition ? unquote(definition).replace(/\s{2,}|[\n\t]/g, ' ') : '');
    // Composing is slow, so the first test excludes most entries.
    if (this.#foldedCharacter.test(text) && this.#foldedCharacter.test(composed(text))) {
      this.report.addFolded(entry);
    }
  }

  build(name: string): Result<WordList> {
    const built = this.#lexiconBuilder.buildNumbered(name, this.#tileSet);
    if (!built.ok) return built;
    const { lexicon: words, numbers: wordIndexes } = built.value;
    const spellEntry = (index: number) =>
      this.#tileSet.spell(words.wordNumbered(at(wordIndexes, index)));
    const [seen, defined] = [WordSet.empty(words.size), WordSet.empty(words.size)];
    const definingIndexes: number[] = [];
    wordIndexes.forEach((wordIndex, index) => {
      const line = this.#lines[index] ?? null;
      if (seen.has(wordIndex)) this.report.skip('repeat', { text: spellEntry(index), line });
      seen.add(wordIndex);
      if (this.#definitions[index] === '' || defined.has(wordIndex)) return;
      defined.add(wordIndex);
      definingIndexes.push(index);
    });
    const report = this.report.build(words.size, definingIndexes.length);
    if (words.size === 0) {
      const reasons = describeReport(report).slice(1).join(' ');
      const cause = reasons && `It has no words that the tiles can spell. ${reasons}`;
      return refuse('bad-word-list', cause || 'It is empty: it has no words.');
    }
    const lexicon = words.withDefinitions(this.#generateDefinitions(definingIndexes, spellEntry));
    const isStudyList = words.size >= STUDY_LIST_SIZE.min && words.size <= STUDY_LIST_SIZE.max;
    return ok({ lexicon: isStudyList ? lexicon.allFamiliar() : lexicon, report });
  }

  *#generateDefinitions(
    indexes: number[],
    spellEntry: (index: number) => string,
  ): Generator<DefinitionEntry> {
    for (const index of indexes) yield [spellEntry(index), at(this.#definitions, index)];
  }
}
