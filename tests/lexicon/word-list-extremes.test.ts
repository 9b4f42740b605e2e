import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { visibleText } from '../../src/core/decode.ts';
import { unwrap } from '../../src/core/result.ts';
import { GraphBuilder } from '../../src/lexicon/graph-builder.ts';
import { MAX_LIST_WORDS } from '../../src/lexicon/word-list/limits.ts';
import { readWordList } from '../../src/lexicon/word-list/reader.ts';
import { refusal } from '../support/games.ts';

test.each([
  ['one line of empty cells', 'cat,dog', ','],
  ['nested arrays', '', '['],
])('too much of %s is refused before it is parsed', (_, start, piece) => {
  const file = start + piece.repeat(MAX_LIST_WORDS + 1);
  expect(readWordList(file)).toMatchObject(refusal('over-limit'));
});

test('random letters are refused once their graph passes its limit, and not before', () => {
  const builder = new GraphBuilder();
  for (let word = 0; word < 2000; word++) {
    const noise = createHash('sha512').update(String(word)).digest();
    builder.add([...noise].map((byte) => byte % 26));
  }
  const { slots, ranks } = unwrap(builder.build()).graph;
  const bytes = slots.byteLength + ranks.byteLength;
  expect(builder.build(bytes).ok).toBe(true);
  expect(builder.build(bytes - 1)).toMatchObject(refusal('over-limit'));
  expect(builder.build(1e6).message).toContain('at most 1 MB once packed');
});

test('a line of millions of numbers does not overflow the stack', () => {
  const file = `548 cat\n12 dog\n${'1 '.repeat(4_500_000)}`;
  expect(unwrap(readWordList(file)).lexicon.words()).toEqual(['CAT', 'DOG']);
});

test.each(['a\r\n', 'abc\r\r\n', 'ab\r'])('a long file of %j keeps its number of lines', (line) => {
  expect(unwrap(visibleText(line.repeat(70_000))).split('\n')).toHaveLength(70_001);
});

test('a joiner is dropped from a word, and kept in an emoji', () => {
  const { lexicon } = unwrap(readWordList('art\u200Dist\ta painter 👩\u200D🎨'));
  expect(lexicon.define('artist').text).toBe('a painter 👩\u200D🎨');
});
