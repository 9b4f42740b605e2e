import { type Refusal, refuse } from '../../core/result.ts';
import { counted, quote, withCommas } from '../../core/text.ts';
import { MAX_WORD_LENGTH } from '../word-graph.ts';

/** The singular and plural name of an entry that was skipped for each reason. */
const REASONS = {
  heading: ['line of title, header or licence', 'lines of title, header or licence'],
  unused: ['piece of text in another column or field', 'pieces of text in other columns or fields'],
  phrase: ['entry of several words', 'entries of several words'],
  unspellable: ['entry that the tiles cannot spell', 'entries that the tiles cannot spell'],
  'too-long': [`entry over ${MAX_WORD_LENGTH} letters`, `entries over ${MAX_WORD_LENGTH} letters`],
  name: ['name or abbreviation with capitals', 'names or abbreviations with capitals'],
  repeat: ['repeat', 'repeats'],
} as const;

export type SkipReason = keyof typeof REASONS;
/** For each ambiguous layout: its possible readings, and how to choose one. */
const AMBIGUITIES = {
  phrase:
    'phrases, separate words, or words and their definitions. Put one word on each line, with a tab or a colon before any definition.',
  group:
    'a group of words, or a word and its definition. Put the name of a group on its own line, or a tab before a definition.',
  column:
    'a word and then an entry or a definition. Put one word on each line, or head the columns "word" and "definition".',
  language:
    'columns in different languages. Keep one column, or give the one to use the heading "word".',
};

const MAX_EXAMPLE_COUNT = 3;
const MAX_EXAMPLE_LENGTH = 80;

export interface Example {
  readonly text: string;
  /** From 1, or null in JSON. */
  readonly line: number | null;
}

interface Occurrences {
  count: number;
  /** The first few. */
  readonly examples: Example[];
}

interface Skipped extends Occurrences {
  readonly reason: SkipReason;
}

/** The outcome of reading a list's entries, as plain data. */
export interface WordListReport {
  /** The number of distinct words. */
  readonly words: number;
  /** The number of words that have a definition. */
  readonly defined: number;
  /** The entries that were taken without an accent, because no tile has it. */
  readonly folded: Occurrences;
  /** Only the reasons that occurred. */
  readonly skipped: readonly Skipped[];
}

export class ReportBuilder {
  readonly #folded: Occurrences = { count: 0, examples: [] };
  readonly #skipped = Object.fromEntries(
    Object.keys(REASONS).map((reason) => [reason, { reason, count: 0, examples: [] as Example[] }]),
  ) as Record<SkipReason, Skipped>;

  addFolded(example: Example): void {
    addOccurrence(this.#folded, example);
  }

  skip(reason: SkipReason, example: Example): void {
    addOccurrence(this.#skipped[reason], example);
  }

  build(words: number, defined: number): WordListReport {
    const skipped = Object.values(this.#skipped).filter(({ count }) => count > 0);
    return { words, defined, folded: this.#folded, skipped };
  }
}

function addOccurrence(occurrences: Occurrences, { text, line }: Example): void {
  if (occurrences.count++ >= MAX_EXAMPLE_COUNT) return;
  occurrences.examples.push({ text: text.slice(0, MAX_EXAMPLE_LENGTH), line });
}

/** Whether the option `keepCapitals` would take more of the list. */
export function hasNames({ skipped }: WordListReport): boolean {
  return skipped.some(({ reason }) => reason === 'name');
}

/** Returns the report as sentences: the words taken, any folded accents, and each skip reason. */
export function describeReport({ words, defined, folded, skipped }: WordListReport): string[] {
  const definitions = defined > 0 ? `, ${withCommas(defined)} with a definition` : '';
  const entries = counted(folded.count, 'entry', 'entries');
  const accents = `Removed accents that the tiles do not have from ${entries}${formatExamples(folded)}`;
  return [
    `Took ${counted(words, 'word')}${definitions}.`,
    ...(folded.count > 0 ? [accents] : []),
    ...skipped.map(describeSkipped),
  ];
}

function describeSkipped(skipped: Skipped): string {
  const [singular, plural] = REASONS[skipped.reason];
  return `Skipped ${counted(skipped.count, singular, plural)}${formatExamples(skipped)}`;
}

function formatExamples({ count, examples }: Occurrences): string {
  return `${count > examples.length ? ', such as' : ':'} ${examples.map(formatExample).join(', ')}.`;
}

export function refuseAmbiguous(ambiguity: keyof typeof AMBIGUITIES, example: Example): Refusal {
  return refuse(
    'bad-word-list',
    `Lines such as ${formatExample(example)} could be ${AMBIGUITIES[ambiguity]}`,
  );
}

/** Returns `"cat's" (line 7)`. */
function formatExample({ text, line }: Example): string {
  return line === null ? quote(text) : `${quote(text)} (line ${line})`;
}
