// Files that are taken for word lists but are not, each with what to do instead.

import { type Refusal, refuse } from '../../core/result.ts';

const HEAD_LENGTH = 4096;
const SAVE_AS_TEXT = 'Save it as plain text (.txt) or CSV, with one word on each line.';
const EXPAND = 'Expand it first, with unmunch or aspell expand, or use a full word list.';

/** The first that matches the start of the file holds. */
const OTHER_FORMATS: readonly (readonly [signature: RegExp, message: string])[] = [
  [/^%PDF-/, 'It is a PDF, not plain text. Copy its words into a text file, one on each line.'],
  [/^\{\\rtf/, `It is a rich text (RTF) document. ${SAVE_AS_TEXT}`],
  [
    /^PK\cC\cD.*(\[Content_Types\]|_rels\/|docProps\/|word\/|xl\/|opendocument)|^\xD0\xCF\cQ\xE0/s,
    `It is a document or spreadsheet, not plain text. ${SAVE_AS_TEXT}`,
  ],
  [
    /^(PK\cC\cD|.\x8B\cH|BZh\d1AY|.7zXZ\0|Rar!\cZ)/s,
    'It is a compressed archive, not text. Unpack it and use the list inside.',
  ],
  [
    /^\s*<(!doctype|!--|\?xml|[a-z]+[ >])/i,
    `It is a web page or XML, not plain text. ${SAVE_AS_TEXT}`,
  ],
  [
    // Stems with flags, as in cat/SM, under a count or one after another.
    /^\s*[1-9]\d*[ \t\r]*\n(.*\r?\n)*?[^\s/.\d]+\/(?![a-z]+\s)[^\s/]|^([a-z]+(\/[A-Z]+)?\r?\n)*?([a-z]+\/[A-Z]+\r?\n){2}/,
    `It is a Hunspell dictionary, which holds stems without their plurals and other forms. ${EXPAND}`,
  ],
  [
    /^(.*\r?\n)*?(SET (UTF-8|ISO8859-\d+)|[PS]FX \S+ [YN] \d+)\s/,
    'It is a Hunspell affix file, which holds rules and no words. Use a full word list.',
  ],
];

/** The refusal of a file in a format that is known not to be a word list. */
export function refuseOtherFormat(file: Uint8Array | string): Refusal | undefined {
  const head =
    typeof file === 'string'
      ? file.slice(0, HEAD_LENGTH)
      : String.fromCharCode(...file.subarray(0, HEAD_LENGTH));
  const [, message] = OTHER_FORMATS.find(([signature]) => signature.test(head)) ?? [];
  return message === undefined ? undefined : refuse('bad-word-list', message);
}
