// Spells the forms of a word. Working forwards from real stems, and not by stripping endings, is
// what keeps HOPED from HOP and SEED from SEE.

import { readListLines } from './sources.ts';

/**
 * `irregular` forms are listed, and `regular` ones follow a firm rule. The other two follow rules
 * that words also fit by chance, as NUMBER fits NUMB and LOWLY fits LOW.
 */
export type FormKind = 'irregular' | 'regular' | 'compared' | 'possible';

export interface Form {
  readonly word: string;
  readonly kind: FormKind;
}

type Rule = readonly [ending: RegExp, replacement: string];

const IRREGULAR = new Map(
  readListLines('irregular-forms').map((line) => {
    const [stem = '', forms = ''] = line.split(': ');
    return [stem, forms.split(' ')];
  }),
);

/** A verb with one of these keeps the irregular forms of the rest: OVERCOME, OVERCAME. */
const VERB_PREFIX =
  /^(back|be|brow|counter|cross|fore?|gain|ghost|ham|house|inter|in|lip|mis|off|out|over|par|pre|proof|re|spell|type|under|un|up|way|with)/;

const NATIVE_PLURALS: readonly Rule[] = [
  [/man$/, 'men'],
  [/(?<=.)person$/, 'people'],
  [/child$/, 'children'],
  [/foot$/, 'feet'],
  [/tooth$/, 'teeth'],
  [/([lm])ouse$/, '$1ice'],
  [/(ar|ea|oa|oo|l)f$|(?<=i)fe$/, '$1ves'],
];
const BORROWED_PLURALS: readonly Rule[] = [
  [/us$/, 'i'],
  [/um$|(?<=[io]|er|en|at|dr)on$/, 'a'],
  [/a$/, 'ae'],
  [/ma$/, 'mata'],
  [/is$/, 'es'],
  [/[ei]x$/, 'ices'],
  [/eau$/, 'eaux'],
];
/** Shorter stems fit the looser rules too often by chance, as HOKUM would give HOKA. */
const SHORTEST_BORROWED_STEM = 6;
const SHORTEST_CONVERTED_STEM = 4;

const SHORT_VOWEL_ENDING = /(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$/;
const ONE_SYLLABLE = /^(s?qu|[^aeiou]*)[aeiou][^aeiouy]$/;

/** The spellings that a word's forms could have. Only those in the word list are real. */
export function formsOf(stem: string, part: string): Form[] {
  const irregular = irregularForms(stem, part);
  const byRule = formsByRule(stem, part, irregular.length > 0);
  return [...ofKind('irregular', irregular), ...byRule].filter(({ word }) => word !== stem);
}

function ofKind(kind: FormKind, words: readonly string[]): Form[] {
  return words.map((word) => ({ word, kind }));
}

function irregularForms(stem: string, part: string): string[] {
  const listed = IRREGULAR.get(`${stem} (${part})`);
  if (listed !== undefined || part !== 'verb') return listed ?? [];
  const prefix = VERB_PREFIX.exec(stem)?.[0] ?? '';
  return IRREGULAR.get(`${stem.slice(prefix.length)} (verb)`)?.map((form) => prefix + form) ?? [];
}

function formsByRule(stem: string, part: string, isIrregular: boolean): Form[] {
  // WordNet lacks many words' use as another part of speech, as in BRICKED and VISUALS.
  const converted = (forms: string[]) =>
    ofKind('possible', stem.length < SHORTEST_CONVERTED_STEM ? [] : forms);
  switch (part) {
    case 'noun':
      return [
        ...ofKind('regular', [...withS(stem), ...apply(NATIVE_PLURALS, stem)]),
        ...ofKind(
          'possible',
          stem.length < SHORTEST_BORROWED_STEM ? [] : apply(BORROWED_PLURALS, stem),
        ),
        ...converted([...withIng(stem), ...withEnding(stem, 'ed')]),
      ];
    case 'verb':
      return [
        ...ofKind('regular', [...withS(stem), ...withIng(stem)]),
        ...ofKind(isIrregular ? 'possible' : 'regular', withEnding(stem, 'ed')),
      ];
    case 'adjective':
      return [
        ...ofKind('compared', [...withEnding(stem, 'er'), ...withEnding(stem, 'est')]),
        ...ofKind('possible', derived(stem)),
        ...converted(withS(stem)),
      ];
    default:
      return [];
  }
}

function apply(rules: readonly Rule[], stem: string): string[] {
  return rules
    .filter(([ending]) => ending.test(stem))
    .map(([ending, replacement]) => stem.replace(ending, replacement));
}

function withS(stem: string): string[] {
  if (/[^aeiou]y$|quy$/.test(stem)) return [`${stem.slice(0, -1)}ies`, `${stem}s`];
  if (/[sz]$/.test(stem)) return [`${stem}es`, `${doubled(stem)}es`];
  return /(x|[cs]h|o)$/.test(stem) ? [`${stem}es`, `${stem}s`] : [`${stem}s`];
}

function withIng(stem: string): string[] {
  if (stem.endsWith('ie')) return [`${stem.slice(0, -2)}ying`];
  if (/(y|ee|oe|ye|inge|^be)$/.test(stem)) return [`${stem}ing`];
  return [...withEnding(stem, 'ing'), ...(stem.endsWith('e') ? [`${stem}ing`] : [])];
}

/** Adds an ending that starts with a vowel. */
function withEnding(stem: string, ending: string): string[] {
  if (stem.endsWith('e')) return [stem.slice(0, -1) + ending];
  if (/[^aeiou]y$/.test(stem)) return [`${stem.slice(0, -1)}i${ending}`, stem + ending];
  if (/...ey$/.test(stem)) return [stem + ending, `${stem.slice(0, -2)}i${ending}`];
  if (stem.endsWith('c')) return [`${stem}k${ending}`, stem + ending];
  if (/[aeiou]l$/.test(stem) || SHORT_VOWEL_ENDING.test(stem)) {
    // A longer word doubles or not by its stress and its dialect: OFFERED, REFERRED, TRAVEL(L)ED.
    return [doubled(stem) + ending, ...(ONE_SYLLABLE.test(stem) ? [] : [stem + ending])];
  }
  return [stem + ending];
}

function doubled(stem: string): string {
  return stem + stem.slice(-1);
}

/** An adjective's adverb and noun, whose meanings follow from its own. */
function derived(stem: string): string[] {
  const start = stem.replace(/(?<=[^aeiou])y$/, 'i');
  const adverb = `${start.replace(/(?<=[^aeiou])le$/, '').replace(/ic$/, 'ical')}ly`;
  return [adverb, `${start}ness`, `${start}nesses`];
}
