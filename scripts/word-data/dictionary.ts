// Writes each word's entry: its own meaning, or that of the word of which it is a form.

import { at, highest } from '../../src/core/lists.ts';
import type { DefinitionEntry } from '../../src/lexicon/definitions.ts';
import { type FormKind, formsOf } from './inflections.ts';
import { type Meaning, readMeanings, usesOf } from './meanings.ts';
import type { Sense } from './wordnet.ts';

/** A sense with this many uses needs no unused one beside it. */
const WELL_ATTESTED = 3;
/** A regular form with a meaning of its own keeps it, unless its stem is this much commoner. */
const STEM_DOMINANCE = 3;

/** A word of which another is a form. */
interface Stem {
  readonly word: string;
  readonly meaning: Meaning;
  readonly kind: FormKind;
  /** The parts of speech in which it has that form: BOOKS is of both, BOOKED only of the verb. */
  readonly parts: string[];
}

/** An entry for each word whose meaning is known, in alphabetical order. */
export function defineWords(legal: ReadonlySet<string>): DefinitionEntry[] {
  const meanings = readMeanings(legal);
  const stems = findStems(meanings, legal);
  const entries = [...legal]
    .sort()
    .map((word) => entryFor(word, meanings.get(word), stems.get(word) ?? []))
    .filter((entry) => entry !== null);

  // A form that would repeat its stem's text points to it instead.
  const texts = new Map(entries.map(([word, text, stem]) => [word, stem ? null : text]));
  return entries.map((entry) => {
    const [word, text, stem] = entry;
    return stem && texts.get(stem) === text ? [word, '', stem] : entry;
  });
}

function findStems(meanings: Map<string, Meaning>, legal: ReadonlySet<string>) {
  const stems = new Map<string, Stem[]>();
  for (const [word, meaning] of meanings) {
    for (const part of new Set(meaning.senses.map((sense) => sense.part))) {
      for (const form of formsOf(word, part).filter((form) => legal.has(form.word))) {
        const known = stems.get(form.word) ?? [];
        const same = known.find((stem) => stem.word === word && stem.kind === form.kind);
        if (same) same.parts.push(part);
        else stems.set(form.word, [...known, { word, meaning, kind: form.kind, parts: [part] }]);
      }
    }
  }
  return stems;
}

function entryFor(word: string, meaning: Meaning | undefined, stems: readonly Stem[]) {
  const stem = highest(
    stems.filter((candidate) => explains(candidate, meaning)),
    likelihood,
  );
  const asides = stems
    .filter((other) => other.word !== stem?.word && other.kind === 'irregular')
    .map((other) => `also a form of ${other.word.toUpperCase()}`);
  const heading = word.toUpperCase();
  if (stem === null) {
    if (meaning === undefined) return null;
    return [heading, [...sensesToShow(meaning).map(describe), ...asides].join('; ')] as const;
  }

  const text = [...describeForm(heading, meaning, stem), ...asides].join('; ');
  return [heading, text, stem.word.toUpperCase()] as const;
}

/** The stem's senses, then the form's own first sense unless nobody is likely to mean it. */
function describeForm(heading: string, meaning: Meaning | undefined, stem: Stem): string[] {
  const senses = sensesToShow(stem.meaning, stem.parts).map(describe);
  const own = meaning?.origin === 'wordnet' ? meaning.senses[0] : undefined;
  const isSureForm = stem.kind !== 'irregular' && usesOfStem(stem) >= WELL_ATTESTED;
  if (own === undefined || (own.uses === 0 && isSureForm)) return senses;
  const kept = stem.meaning.origin === 'written' ? senses : senses.slice(0, 1);
  return [...kept, `as ${heading}, ${describe(own)}`];
}

/** Whether a word is better known as a form of this stem than for any meaning of its own. */
function explains(stem: Stem, own: Meaning | undefined): boolean {
  if (own === undefined) return true;
  if (own.origin === 'written' || stem.kind === 'possible') return false;
  if (stem.kind === 'compared' && !own.senses.some(isAdjective)) return false;
  if (own.origin === 'guessed') return true;
  const [stemUses, ownUses] = [usesOfStem(stem), usesOf(own.senses)];
  const isParticiple = stem.parts.includes('verb') && own.senses.every(isAdjective);
  if (stem.kind === 'irregular' || isParticiple) return stemUses >= ownUses;
  return stemUses > ownUses * STEM_DOMINANCE;
}

function usesOfStem({ meaning, parts }: Stem): number {
  return usesOf(meaning.senses, parts);
}

function isAdjective({ part }: Sense): boolean {
  return part === 'adjective';
}

function likelihood(stem: Stem): number {
  const isDoubtful = stem.kind === 'possible' || stem.meaning.origin === 'guessed';
  const uses = usesOfStem(stem);
  // Every firm stem scores 1 or more, and every doubtful one less.
  return isDoubtful ? uses / (uses + 1) : uses + 1;
}

/** The first sense in the given parts of speech, and a second unless it is far rarer. */
function sensesToShow({ senses, origin }: Meaning, parts?: readonly string[]): Sense[] {
  const fits = ({ part }: Sense) => parts?.includes(part) ?? true;
  // A written sense may lean on those before it, as in "a bicycle; to ride one".
  if (origin === 'written') return senses.slice(0, senses.findLastIndex(fits) + 1);

  const fitting = senses.filter(fits);
  const [first, rest] = [at(fitting, 0), fitting.slice(1)];
  const second = rest.find(({ uses }) => uses > 0 || first.uses < WELL_ATTESTED);
  return second ? [first, second] : [first];
}

function describe({ part, gloss }: Sense): string {
  return `(${part}) ${gloss}`;
}
