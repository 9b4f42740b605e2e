import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { unwrap } from '../../src/core/result.ts';
import { games, replayRecord } from '../../src/games/catalogue.ts';
import { gridGame } from '../../src/games/grid/game.ts';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { readChallenge, writeChallenge } from '../../src/play/challenge-code.ts';
import { TileSet } from '../../src/tiles/tile-set.ts';
import { english, tileSets } from '../../src/tiles/tile-sets.ts';
import { codeAround, codeOfJson } from '../support/challenges.ts';
import { lexiconOf, refusal, start, tileSetOf } from '../support/games.ts';

const lexicon = await loadLexicon();
const challengeOn = (...how) => ({ ...start(...how).record, toBeat: 72 });
const classic = challengeOn(gridGame, lexicon);
const code = writeChallenge(classic);

describe('a challenge carries its game', () => {
  test.each(games.map((game) => [game.title, game]))('in %s', (_, game) => {
    const players = range(game.seats.min).map((seat) => (seat === 0 ? 'human' : 'easy'));
    const sent = challengeOn(game, lexicon, {}, { players });
    expect(unwrap(readChallenge(writeChallenge(sent)))).toEqual(sent);
    expect(writeChallenge(sent)).toMatch(/^1\.[\w-]{20,260}\.[\da-f]{6}$/);
  });

  test.each([
    ['with Cascade’s bag', lexicon, { mode: 'cascade' }],
    ['on Spanish tiles', lexiconOf('chal año', { tileSet: tileSets.get('spanish') }), { size: 3 }],
    ['on one’s own tiles', lexiconOf('ab ba', { tileSet: tileSetOf('A B') }), { size: 3 }],
  ])('%s', (_, words, options) => {
    const sent = challengeOn(gridGame, words, options);
    expect(unwrap(readChallenge(writeChallenge(sent)))).toEqual(sent);
  });

  test('as it did in the first release', () => {
    const sent =
      '1.o63HzHUNDHUNjJQIejDRODnVOMXAyDgt1SjNwNQw1cw8KcXCBGguNo8Hebh7unnq-zv6uIb66bv4h_h7Bun7uIZ7O7rqhwQFOIa66Tt6-jmGBOENISNjYLLADCRjI0ss4WRuFAsA.c1829b';
    expect(unwrap(readChallenge(sent))).toMatchObject({
      options: { date: '2027-01-02' },
      deal: start(gridGame, lexicon, { date: '2027-01-02' }).record.deal,
      toBeat: 72,
    });
  });

  test.each([
    ['a full stop', `${code}.`],
    ['a bracket and more', `${code}),%20see%20you`],
    ['a line break', `${code.slice(0, 40)}%0D%0A${code.slice(40)}`],
  ])('when a chat has added %s', (_, pasted) => {
    expect(unwrap(readChallenge(pasted))).toEqual(classic);
  });
});

describe('a challenge is refused', () => {
  test('if it is cut anywhere, or any character is changed', () => {
    for (const index of range(code.length)) {
      const other = code[index] === 'a' ? 'b' : 'a';
      for (const broken of [code.slice(0, index), [...code].with(index, other).join('')])
        expect(readChallenge(broken).message).toMatch(/cut short or damaged/);
    }
  });

  test('if it is newer', () => {
    expect(readChallenge(`3${code.slice(1)}`)).toMatchObject(refusal('newer-format'));
  });

  test('if it is too long, packed or unpacked', () => {
    expect(readChallenge(codeAround('A'.repeat(5000)))).toMatchObject(refusal('over-limit'));
    expect(readChallenge(codeOfJson(' '.repeat(2e6)))).toMatchObject(refusal('over-limit'));
  });

  test('unless it seats just one person', () => {
    for (const players of [[], ['easy'], ['human', 'human']])
      expect(readChallenge(writeChallenge({ ...classic, players })).ok).toBe(false);
  });

  test('if it names tiles that are not here', () => {
    const json = JSON.stringify(['grid', {}, ['human'], 'welsh', 'english', '', {}, 1]);
    expect(readChallenge(codeOfJson(json)).message).toMatch(/tile set, "welsh", is not in/);
  });

  test('whatever noise has a true check', () => {
    const bytes = fc.uint8Array().map((noise) => Buffer.from(noise).toString('base64url'));
    const forged = fc.oneof(bytes.map(codeAround), fc.json().map(codeOfJson));
    fc.assert(
      fc.property(forged, (noise) => !readChallenge(noise).ok),
      { numRuns: 500 },
    );
  });

  test('by the rules, if its deal is noise', () => {
    fc.assert(
      fc.property(fc.constantFrom(...games), fc.object(), ({ id }, deal) => {
        const read = readChallenge(writeChallenge({ ...classic, game: id, options: {}, deal }));
        expect(replayRecord(unwrap(read))).toMatchObject(refusal('bad-record'));
      }),
    );
  });
});

test('other tiles cannot pass for the standard ones', () => {
  const letters = english.letters.map((letter) => ({ ...letter, points: 99 }));
  const forged = writeChallenge({ ...classic, tileSet: new TileSet({ ...english, letters }) });
  expect(unwrap(readChallenge(forged)).tileSet.name).toBe('altered english');
});
