import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { visibleText } from '../../src/core/decode.ts';
import { unwrap } from '../../src/core/result.ts';
import { tileSets } from '../../src/tiles/tile-sets.ts';

const POLISH = tileSets.get('polish').alphabet;
const decode = (bytes, alphabet) => unwrap(visibleText(bytes, alphabet));

describe.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a BOM', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16LE with a BOM', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16BE with a BOM', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
])('%s', (_, encode) => {
  test.each(['', 'a', 'año', 'café', 'på', 'A;1;9\nÑ;8;1'])('decodes %j', (text) => {
    expect(decode(encode(text))).toBe(text);
  });

  test('decodes an accent after the first megabyte', () => {
    expect(decode(encode(`${'mar\n'.repeat(300_000)}año`)).slice(-3)).toBe('año');
  });
});

test.each(['père\nmère', 'кошка\nсобака\n'])('UTF-16 without a BOM decodes %j', (text) => {
  expect(decode(Buffer.from(text, 'utf16le'))).toBe(text);
  expect(decode(Buffer.from(text, 'utf16le').swap16())).toBe(text);
});

test.each([
  ['Windows-1252', '', '\x93c\x9Cur\x94', '“cœur”'],
  ['Windows-1250', POLISH, '\xB3\xB9ka\n\x9Cwit\nr\xEAka', 'łąka\nświt\nręka'],
  ['ISO-8859-2', POLISH, '\xB3\xB1ka\n\xB6wit\nr\xEAka', 'łąka\nświt\nręka'],
  ['Windows-1251', 'А,Б,К', '\xEA\xEE\xF2\n\xF1\xEE\xE1\xE0\xEA\xE0', 'кот\nсобака'],
  ['KOI8-R', 'А,Б,К', '\xCB\xCF\xD4\n\xD3\xCF\xC2\xC1\xCB\xC1', 'кот\nсобака'],
  ['Windows-1253', 'Α,Γ,Τ', '\xE3\xDC\xF4\xE1', 'γάτα'],
  ['Windows-1254', 'A,Ğ,İ', 'da\xF0\nk\xFD\xFE', 'dağ\nkış'],
])('%s is selected by the alphabet %j', (_, alphabet, bytes, expected) => {
  expect(decode(Buffer.from(bytes, 'latin1'), alphabet)).toBe(expected);
});

test('importing the library does not load the detector until bytes are read', () => {
  const program = `
    import { createRequire } from 'node:module';
    import { readTileSetFile } from 'tilewright';
    const { cache } = createRequire(import.meta.url);
    const isLoaded = () => Object.keys(cache).some((path) => path.includes('jschardet'));
    const wasLoaded = isLoaded();
    const { ok } = readTileSetFile(Buffer.from('A,1,9\\nB,3,2'), 'custom');
    console.log(wasLoaded, ok, isLoaded());`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', program]);
  expect(String(output)).toBe('false true true\n');
});
