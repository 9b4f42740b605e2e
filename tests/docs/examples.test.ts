// Runs the programs and reads the files that the docs show.

import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { readTileSetFile } from '../../src/tiles/tile-set-file.ts';
import { codeBlocks } from '../support/docs.ts';

const node = (args, input = '') =>
  execFileSync(process.execPath, args, { input, env: { NO_COLOR: '1' }, encoding: 'utf8' });

test.each(codeBlocks('js'))('$page:$line prints what its comments say', ({ code }) => {
  const promised = [...code.matchAll(/^console\.log.*; \/\/ (.*)$/gm)].map(([, line]) => line);
  expect(node(['--input-type=module'], code).trimEnd().split('\n')).toEqual(promised);
});

test('the sample tile sets can be read', () => {
  const samples = [...codeBlocks('csv'), ...codeBlocks('json')];
  const alphabets = samples
    .filter(({ page }) => page === 'docs/tile-sets.md')
    .map(({ code }) => unwrap(readTileSetFile(code, 'sample')).alphabet);
  expect(alphabets).toEqual(['A,B,CH', 'A,B']);
});

test('the example bot plays its match in Node', () => {
  expect(node(['--import', 'tsx', 'examples/bot/main.ts'])).toMatch(
    /^Thrifty won \d of 10 games, averaging \d{3}/,
  );
});
