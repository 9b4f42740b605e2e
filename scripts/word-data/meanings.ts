// Chooses the senses that each word has in its own right, commonest first.

import { at, sum } from '../../src/core/lists.ts';
import { readListLines } from './sources.ts';
import { refuseEntries } from './word-list.ts';
import { readWordNet, type Sense, type WordNetSense } from './wordnet.ts';

export interface Meaning {
  /** The best sense of the commonest part of speech, then those that add most to it. */
  readonly senses: readonly Sense[];
  /** `guessed` senses are those of another spelling, such as `gold mine` or `Doberman`. */
  readonly origin: 'written' | 'wordnet' | 'guessed';
}

/** Decides between parts of speech that are used equally often. */
const PART_ORDER = ['noun', 'adjective', 'verb', 'adverb'];

// Weights, measured in uses. Without the last, a TIGER is first a fierce person.
const RANK_WEIGHT = 0.7;
const USUAL_WORD_WEIGHT = 1;
const ANIMAL_WEIGHT = 1.5;
/** A sense in the first one's field often just rewords it, so only this share of its uses counts. */
const SAME_TOPIC_SHARE = 0.25;
/** An OAK is a tree before it is wood, and an EEL a fish before it is food. */
const BY_PRODUCT = /\b(wood|flesh|fur) of /;

/** British spellings, and the American ones that WordNet often has alone. */
const RESPELLINGS = [
  [/(?<=..[iy])s(?=e$|er$|ation$)/, 'z'],
  [/(?<=..)our/, 'or'],
  [/(?<=..[bt])re$/, 'er'],
  [/[ao]e(?=...)/, 'e'],
] as const;
/** A shorter word matches another spelling too often by chance. */
const SHORTEST_GUESS = 6;

const WRITTEN_LINE = /^([a-z]+): (\(.+)$/;
const WRITTEN_SENSE = /^\(([a-z]+)\) (.+)$/;

export function readMeanings(legal: ReadonlySet<string>): Map<string, Meaning> {
  const wordNet = readWordNet((word) => legal.has(word));
  const meanings = new Map<string, Meaning>();
  for (const word of legal) {
    const meaning = fromWordNet(word, wordNet);
    if (meaning !== null) meanings.set(word, meaning);
  }

  const written = readListLines('definitions').map(readWrittenLine);
  const words = written.map(([word]) => word);
  refuseEntries('definitions', 'not legal', words, (word) => !legal.has(word));
  const isRepeated = (word: string) => words.indexOf(word) !== words.lastIndexOf(word);
  refuseEntries('definitions', 'repeated', words, isRepeated);
  for (const [word, senses] of written) {
    // WordNet's counts still say how likely this word is to be the stem of another.
    const counted = meanings.get(word)?.senses ?? [];
    const weighed = senses.map((sense) => ({ ...sense, uses: usesOf(counted, [sense.part]) + 1 }));
    meanings.set(word, { senses: weighed, origin: 'written' });
  }
  return meanings;
}

/** How often the senses are used, or only those in some parts of speech. */
export function usesOf(senses: readonly Sense[], parts?: readonly string[]): number {
  return sum(senses.filter(({ part }) => parts?.includes(part) ?? true).map(({ uses }) => uses));
}

function fromWordNet(word: string, wordNet: Map<string, WordNetSense[]>): Meaning | null {
  const sensesOf = (spelling: string) =>
    (wordNet.get(spelling) ?? []).filter((sense) => sense.spelling === spelling);

  const exact = sensesOf(word);
  if (exact.length > 0) return { senses: ranked(exact), origin: 'wordnet' };
  if (word.length < SHORTEST_GUESS) return null;

  const respelt = RESPELLINGS.flatMap(([british, american]) =>
    sensesOf(word.replace(british, american)),
  );
  const guesses = respelt.length > 0 ? respelt : (wordNet.get(word) ?? []).filter(isSameWord);
  return guesses.length > 0 ? { senses: ranked(guesses), origin: 'guessed' } : null;
}

/** Whether a sense under another spelling is no name, acronym or phrasal verb. */
function isSameWord({ spelling, part, isName, isOffensive }: WordNetSense): boolean {
  if (isName || isOffensive || /[A-Z]{2}/.test(spelling)) return false;
  return part !== 'verb' || !spelling.includes('_');
}

function ranked(all: readonly WordNetSense[]): Sense[] {
  const polite = all.filter(({ isOffensive }) => !isOffensive);
  const senses = polite.length > 0 ? polite : all;
  const byPart = PART_ORDER.map((part) => senses.filter((sense) => sense.part === part))
    .sort((a, b) => usesOf(b) - usesOf(a))
    .flatMap((part) => part.sort((a, b) => weightOf(b) - weightOf(a)));
  const first = at(byPart, 0);
  const novelty = (sense: WordNetSense) =>
    weightOf(sense, sense.topic === first.topic ? SAME_TOPIC_SHARE : 1);
  return [first, ...byPart.slice(1).sort((a, b) => novelty(b) - novelty(a))];
}

/** WordNet's counts are too sparse to order most senses, so other signs add to them. */
function weightOf(sense: WordNetSense, shareOfUses = 1): number {
  const { uses, rank, isUsualWord, isAnimal, gloss } = sense;
  const isUsual = isUsualWord && !BY_PRODUCT.test(gloss);
  const bonus = isUsual ? USUAL_WORD_WEIGHT + (isAnimal ? ANIMAL_WEIGHT : 0) : 0;
  return uses * shareOfUses - rank * RANK_WEIGHT + bonus;
}

/** Reads `word: (noun) gloss | (verb) gloss`. */
function readWrittenLine(line: string): [string, Omit<Sense, 'uses'>[]] {
  const [word, senses] = twoFields(WRITTEN_LINE, line);
  const fields = senses.split(' | ').map((sense) => twoFields(WRITTEN_SENSE, sense));
  return [word, fields.map(([part, gloss]) => ({ part, gloss }))];
}

function twoFields(shape: RegExp, text: string): [string, string] {
  const [, first, second] = shape.exec(text) ?? [];
  if (first && second) return [first, second];
  throw new Error(`In definitions.txt, this is not like "word: (noun) meaning": ${text}`);
}
