// Converts a word list in JSON to rows, which are then read like any table.

import { type Result, refuse } from '../../core/result.ts';
import { parseJson } from '../../core/schema.ts';
import { quote } from '../../core/text.ts';
import { getRole, isWordHeading } from './columns.ts';
import { type Entries, prependSkipped, readCells, readTable } from './entries.ts';
import { hasTooMany, listTooLong } from './limits.ts';
import type { Rows } from './rows.ts';
import { isMajority, isSingleWord } from './syntax.ts';

type JsonObject = Record<string, unknown>;

const SAMPLE_SIZE = 100;
const MAX_DEPTH = 8;
const LIST_KEY = /^(words|entries|data)$/i;
/** Comments, a code fence or an assignment. */
const PREFIX = /^((#|\/\/|```).*\n|\s)*([\w. ]+=)?\s*/;
const MAX_PREFIX_LENGTH = 4096;
/** A square bracket may also start a title, as in "[Animals]". */
const JSON_START = /^(\{|\[\s*(["'[\]{]|\d+,|null))/;

/** Returns the JSON in `text`, if any. A prefix becomes spaces, which preserves error positions. */
export function findJson(text: string): string | undefined {
  const prefix = PREFIX.exec(text.slice(0, MAX_PREFIX_LENGTH))?.[0] ?? '';
  const json = text.slice(prefix.length).trim();
  if (!JSON_START.test(json)) return undefined;
  const isJsonLines = /^\{.*\} *\n\s*\{/.test(json);
  const document = isJsonLines ? `[${json.replace(/\n\s*/g, ',$&')}]` : json;
  return prefix.replace(/./g, ' ') + document.replace(/(;|```)$/, '');
}

export function readJson(text: string): Result<Entries> {
  // Parsed arrays and objects take many times the memory of their text.
  if (hasTooMany(/[[{]/g, text)) return listTooLong();
  const json = parseJson(text, 'bad-word-list');
  return json.ok ? readValue(json.value, 0) : json;
}

function readValue(json: unknown, depth: number): Result<Entries> {
  if (isObject(json)) return readObject(json, depth);
  const items: unknown[] = Array.isArray(json) ? json : [];
  const sample = items.slice(0, SAMPLE_SIZE);
  const names = isMajority(sample, isObject) ? getFieldNames(sample) : [];
  const rows: Rows = (visit) => items.every((item) => visit(getCells(item, names), null));
  if (names.length > 1 && !names.some(isWordHeading)) {
    const fields = names.slice(0, 5).map(quote).join(', ');
    return refuse('bad-word-list', `Which of the fields ${fields} is the word? Name it "word".`);
  }
  if (names.length > 0) return readTable(rows, { headings: names.length > 1 ? names : ['word'] });
  return isMajority(sample, Array.isArray) ? readTable(rows, { delimiter: ',' }) : readCells(rows);
}

/** `object` either wraps the list, or has the words as its keys. */
function readObject(object: JsonObject, depth: number): Result<Entries> {
  const fields = Object.entries(object);
  const sample = fields.slice(0, SAMPLE_SIZE);
  const nested = sample.filter(([, value]) => value instanceof Object);
  const list = nested.find(
    ([key, value]) => (nested.length === 1 || LIST_KEY.test(key)) && isList(value),
  );
  if (list && depth < MAX_DEPTH) {
    const others = fields.filter((field) => field !== list);
    const unused = others.map(([key, value]) => ({ text: `${key}: ${toText(value)}`, line: null }));
    return prependSkipped('unused', unused, readValue(list[1], depth + 1));
  }
  if (isMajority(sample, ([, value]) => isWordArray(value))) {
    const key = quote(nested[0]?.[0] ?? '');
    const message = `The key ${key} could be a word or the name of a group of words.`;
    return refuse('bad-word-list', `${message} Give the words as one array.`);
  }
  // A `lemma` column holds the words unless the values have a `word` field.
  const hasObjects = isMajority(sample, ([, value]) => isObject(value));
  const name = isMajority(sample, ([, value]) => typeof value === 'number') ? '' : 'definition';
  const records = fields.map(([lemma, value]) =>
    hasObjects && isObject(value) ? { ...value, lemma } : { lemma, [name]: value },
  );
  return readValue(records, depth);
}

/** Returns the fields of `item` for `names`, followed by anything else that it holds. */
function getCells(item: unknown, names: readonly string[]): string[] {
  if (names.length === 0)
    return (Array.isArray(item) ? item : [item]).map((value) => toText(value));
  if (!isObject(item)) return [...names.map(() => ''), toText(item)];
  return [...new Set([...names, ...Object.keys(item)])].map((name) => toText(item[name]));
}

/** Returns all the text in `value`. */
function toText(value: unknown, depth = 0): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  if (typeof value !== 'object' || value === null) return '';
  if (depth === MAX_DEPTH) return '…';
  const cells = Object.values(value).map((item) => toText(item, depth + 1));
  return cells.filter(Boolean).join('; ');
}

/** Whether `value` is a word list, as opposed to the definition of one word. */
function isList(value: unknown): boolean {
  if (Array.isArray(value)) return isWordArray(value) || typeof value[0] === 'object';
  return isMajority(getFieldNames([value]), (key) => (getRole(key) ?? 'word') === 'word');
}

function isWordArray(value: unknown): boolean {
  const sample: unknown[] = Array.isArray(value) ? value.slice(0, SAMPLE_SIZE) : [];
  return isMajority(sample, (item) => typeof item === 'string' && isSingleWord(item));
}

function getFieldNames(items: readonly unknown[]): string[] {
  return [...new Set(items.filter(isObject).flatMap(Object.keys))].slice(0, SAMPLE_SIZE);
}

function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
