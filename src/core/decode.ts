// Converts a user's file to text: one detection call, one decode, then Unicode clean-up.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { loadDetector } from './detector.cjs';
import { ok, type Result, refuse } from './result.ts';

const UNICODE_ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'];

type CodePages = readonly [string, ...string[]];
const WESTERN_CODE_PAGES: CodePages = ['cp1252'];
/** One group for each script or region. An alphabet uses the first group that can encode it. */
const CODE_PAGE_GROUPS: readonly CodePages[] = [
  WESTERN_CODE_PAGES,
  ['cp1250', 'iso8859-2'],
  ['cp1251', 'koi8-r', 'iso8859-5'],
  ['cp1253', 'iso8859-7'],
  ['cp1254'],
  ['cp1255'],
  ['cp1256', 'iso8859-6'],
  ['cp1257'],
];
const ALL_BYTE_VALUES = Uint8Array.from({ length: 256 }, (_, value) => value);

/** `replace` holds all its matches in memory, so text is normalised in chunks that keep CRLF whole. */
const CHUNK = /[^]{1,65536}\r?\n?/g;
/** A zero-width joiner before a pictograph is part of an emoji. */
const INVISIBLE_CHARACTER =
  /[\xAD\u200B\u200C\p{Bidi_Control}\u2060\uFEFF\cZ]|\u200D(?!\p{Extended_Pictographic})/gu;
/** A joiner after a Persian or Indic letter, which it shapes, or a direction mark within a line. */
const NAME_FORMAT_CHARACTER =
  /(?<=(?![\p{sc=Latin}\p{DI}])[\p{L}\p{M}])\p{Join_Control}|(?<=[^\n\uFEFF])[\u061C\u200E\u200F]/u;
const INVISIBLE_OUTSIDE_NAMES = new RegExp(
  `(?!${NAME_FORMAT_CHARACTER.source})(?:${INVISIBLE_CHARACTER.source})`,
  'gu',
);

/**
 * Returns the text of `file` with LF line ends, plain spaces and no invisible characters.
 * `alphabet` holds the tile set's letters, and selects the code pages that `file` may be in.
 */
export function visibleText(file: Uint8Array | string, alphabet = ''): Result<string> {
  return readText(file, alphabet, INVISIBLE_CHARACTER);
}

/** As `visibleText`, but keeps the joiners and direction marks that a player's name may hold. */
export function gameText(file: Uint8Array | string, alphabet = ''): Result<string> {
  return readText(file, alphabet, INVISIBLE_OUTSIDE_NAMES);
}

function readText(file: Uint8Array | string, alphabet: string, removed: RegExp): Result<string> {
  const text = typeof file === 'string' ? file : decodeBytes(file, alphabet);
  if (text.includes('\0')) return refuse('not-text', 'It is not a text file. Save it as UTF-8.');
  return ok(text.replace(CHUNK, (chunk) => normalizeWhitespace(chunk).replace(removed, '')));
}

function decodeBytes(bytes: Uint8Array, alphabet: string): string {
  const codePages = getCodePages(alphabet);
  const { encoding } = loadDetector().detect(bytes, {
    maxBytes: Number.MAX_SAFE_INTEGER,
    includeEncodings: [...UNICODE_ENCODINGS, ...codePages],
    noMatchEncoding: codePages[0],
    compatNames: false,
  });
  // The WHATWG label of `utf-16-le` is `utf-16le`.
  return legacyHookDecode(bytes, encoding?.replace('-16-', '-16'));
}

function getCodePages(alphabet: string): CodePages {
  const canEncodeAlphabet = ([codePage]: CodePages) => {
    const repertoire = legacyHookDecode(ALL_BYTE_VALUES, codePage);
    return Array.from(alphabet).every((character) => repertoire.includes(character));
  };
  return CODE_PAGE_GROUPS.find(canEncodeAlphabet) ?? WESTERN_CODE_PAGES;
}

function normalizeWhitespace(text: string): string {
  return text
    .replace(/\r{1,2}\n|[\r\v\f\x85\u2028\u2029]/g, '\n')
    .replace(/[\xA0\u2000-\u200A\u202F\u3000]/g, ' ');
}
