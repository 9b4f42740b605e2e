// A sheet of definitions is text with one JSON array a line: `["GOOSE","a web-footed bird"]`.
// JSON keeps any text on its line, and a lookup parses only the line that it finds.

import * as v from 'valibot';
import { withRoom } from '../core/typed-arrays.ts';
import { english } from '../tiles/tile-sets.ts';

/** What a word means. */
export interface Definition {
  /** In upper case. */
  readonly word: string;
  /** The word that this one is a form of, as GOOSE is for GEESE. `text` then defines the stem. */
  readonly stem?: string;
  readonly text: string;
}

/** A word in upper case and its meaning. With a stem, empty text stands for the stem's own. */
export type DefinitionEntry = readonly [word: string, text: string, stem?: string];

const lineSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.tuple([v.string(), v.string(), v.optional(v.string())]),
);

const STEM_REFERENCE = /<(\p{L}[\p{L} ]{0,63})=[a-z_]*>/gu;
const WORD_LINK = /\{(\p{L}[\p{L} '-]{0,63})=[a-z_]*\}/gu;
/** A reference to a stem, and at most a part of speech: `<bake=v> [v]`. */
const INFLECTION_ONLY = /^<(\p{L}+)=([a-z_]*)>(?: \[[a-z_]+\])?$/u;

/** Enough that each is a small download, few enough to keep offline, and prime to spread evenly. */
const SHEET_COUNT = 31;
/** Words that start alike share a sheet, so a form is usually found beside its stem. */
const SHARED_START = 4;
/** The base in which A to Z are all digits. */
const LETTERS_AS_DIGITS = 36;
const MOST_BYTES_PER_CHARACTER = 3;

/** The sheet in UTF-8. Each line is encoded as it comes, since there may be millions. */
export function writeDefinitions(entries: Iterable<DefinitionEntry>): Uint8Array {
  const encoder = new TextEncoder();
  let sheet = new Uint8Array();
  let length = 0;
  for (const entry of entries) {
    const line = `${JSON.stringify(entry)}\n`;
    sheet = withRoom(sheet, length + MOST_BYTES_PER_CHARACTER * line.length);
    length += encoder.encodeInto(line, sheet.subarray(length)).written;
  }
  return sheet.slice(0, length);
}

/**
 * Returns the definition of the upper-case `word` in `sheet`, with Zyzzyva's markup resolved:
 * `{oven=n}` is a link, and `<bake=v>` says that the word is a form of the verb BAKE.
 */
export function findDefinition(sheet: string, word: string): Definition | null {
  const entry = findEntry(sheet, word);
  if (entry === null) return null;
  const [, stem = '', partOfSpeech = ''] = INFLECTION_ONLY.exec(entry.text) ?? [];
  const stemEntry = stem === '' ? null : findEntry(sheet, stem.toUpperCase());
  if (stemEntry === null) return { ...entry, text: renderMarkup(entry.text) };
  const senses = stemEntry.text.split(' / ').filter((sense) => sense.includes(`[${partOfSpeech}`));
  return { word, stem: stemEntry.word, text: renderMarkup(senses.join(' / ') || stemEntry.text) };
}

function renderMarkup(text: string): string {
  return text
    .replace(STEM_REFERENCE, (_, stem: string) => `a form of ${stem.toUpperCase()}`)
    .replace(WORD_LINK, '$1')
    .replaceAll('{ldquo}', '“')
    .replaceAll('{rdquo}', '”')
    .replaceAll('{mdash}', '—');
}

/** Returns the first entry for `word` in `sheet`, or null if it is missing or damaged. */
function findEntry(sheet: string, word: string): Definition | null {
  const opening = `[${JSON.stringify(word)},`;
  const start = sheet.startsWith(opening) ? 0 : sheet.indexOf(`\n${opening}`);
  if (start < 0) return null;
  const entry = v.safeParse(lineSchema, sheet.slice(start, sheet.indexOf('\n', start + 1)));
  if (!entry.success) return null;
  const [, text, stem] = entry.output;
  return stem === undefined ? { word, text } : { word, stem, text };
}

/** The file name of the built-in sheet that would hold an upper-case word. */
export function sheetNameOf(word: string): string {
  return `${Number.parseInt(word.slice(0, SHARED_START), LETTERS_AS_DIGITS) % SHEET_COUNT}.txt`;
}

/** Looks an English word up, in any letter case, reading only the built-in sheets that it needs. */
export async function defineFromSheets(
  typed: string,
  readSheet: (name: string) => Promise<string>,
): Promise<Definition | null> {
  const tiles = english.readWord(typed);
  if (!tiles?.length) return null;

  const find = async (word: string) => findDefinition(await readSheet(sheetNameOf(word)), word);
  const found = await find(english.spell(tiles));
  if (found?.stem === undefined || found.text !== '') return found;
  const ofStem = await find(found.stem);
  return ofStem && { ...found, text: ofStem.text };
}
