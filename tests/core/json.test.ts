import { expect, test } from 'vitest';
import { parseJson } from '../../src/core/schema.ts';
import { readRecord } from '../../src/play/record.ts';
import { readTileSetFile } from '../../src/tiles/tile-set-file.ts';

test.each([
  ['[\n"a"\n"b"\n]', 'Line 3, column 1: expected a comma before "b".'],
  ['[\r\n"a",\r\n]', 'Line 3, column 1: expected a value before "]".'],
  ['{\n  "a" 1}', 'Line 2, column 7: expected a colon before "1".'],
  ['{"a": 1,\n}', 'Line 2, column 1: expected a name in double quotes before "}".'],
  ['[\n  cat]', 'Line 2, column 3: "cat" is not allowed here, or is badly quoted.'],
  ['["a",\n"b', 'Line 2, column 1: "b" is not allowed here, or is badly quoted.'],
  ['{"a":\n', 'Line 2, column 1: the text ends too soon.'],
  ['[]\n[]', 'Line 2, column 1: expected the end of the text before "[".'],
])('the syntax error in %j is located', (text, cause) => {
  expect(parseJson(text, 'bad-record').message).toBe(`It is not valid JSON. ${cause}`);
});

test('nesting that overflows the stack is refused without a position', () => {
  expect(parseJson('['.repeat(500_000), 'bad-record').message).toBe('It is not valid JSON.');
});

test.each([
  ['record', readRecord],
  ['tile set', (text) => readTileSetFile(text, 'custom')],
])('leading empty lines count in the line number of an error in a %s', (_, read) => {
  expect(read('\uFEFF\n\n{"a": 1\n"b": 2}').message).toContain('Line 4, column 1');
});
