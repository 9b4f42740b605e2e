import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { unwrap } from '../../src/core/result.ts';
import { games } from '../../src/games/catalogue.ts';
import { crosswordGame } from '../../src/games/crossword/game.ts';
import { fingerprintOf } from '../../src/lexicon/fingerprint.ts';
import { readRack, solveRack } from '../../src/lexicon/rack-solver.ts';
import { readChallenge, writeChallenge } from '../../src/play/challenge-code.ts';
import { Session } from '../../src/play/session.ts';
import { removeBlankOnlyLetters, tileSets } from '../../src/tiles/tile-sets.ts';
import { lexiconOf, refusal, start } from '../support/games.ts';

test('only Swedish and Italian have blank-only letters', () => {
  const facesBySet = [...tileSets.values()].flatMap(({ name, letters }) => {
    const faces = letters.filter(({ count }) => count === 0).map(({ face }) => face);
    return faces.length > 0 ? [`${name} ${faces.join('')}`] : [];
  });
  expect(facesBySet).toEqual(['italian JKWXY', 'swedish QW']);
});

describe.each([
  { name: 'swedish', word: 'WEBB', rack: 'EBB?', notation: 'wEBB', points: 9 },
  { name: 'italian', word: 'JAZZ', rack: 'AZZ?', notation: 'jAZZ', points: 17 },
])('$name', ({ name, word, rack, notation, points }) => {
  const tileSet = tileSets.get(name);
  const lexicon = lexiconOf(`${word} sol ros tre`, { tileSet });

  /** Returns a crossword in which the first seat holds `rack` and three Us. */
  function startCrossword(players) {
    const { record } = start(crosswordGame, lexicon, {}, { players });
    const topTiles = `${rack}UUU`;
    const rest = Array.from(topTiles).reduce((bag, face) => bag.replace(face, ''), record.deal.bag);
    const deal = { bag: topTiles + rest };
    return unwrap(Session.resume(crosswordGame, { ...record, deal }, lexicon));
  }

  test('the rack solver spells the word with a blank', () => {
    const { best } = solveRack(lexicon, unwrap(readRack(tileSet, rack)));
    expect(best).toMatchObject({ word, score: points });
  });

  test('a crossword accepts the letter as a blank only', () => {
    const session = startCrossword(['human', 'human']);
    expect(unwrap(session.play(`8G ${notation}`)).scores).toEqual([2 * points, 0]);
    expect(session.play(`8G ${word}`)).toMatchObject(refusal('not-in-hand'));
  });

  test.each(['medium', 'greedy'])('the %s bot plays the word', (bot) => {
    const session = startCrossword([bot, 'human']);
    expect(unwrap(session.play(session.botMove())).record.moves[0].move).toContain(notation);
  });

  test.each(games)('$title never deals a blank-only letter', (game) => {
    const blankOnlyFaces = tileSet.letters
      .filter(({ count }) => count === 0)
      .map(({ face }) => face);
    for (const seed of range(10).map(String)) {
      const options = game.id === 'grid' ? { mode: 'cascade', size: 4 } : {};
      const { deal } = start(game, lexicon, options, { seed }).record;
      const { grid = '', bag = '', hand = '' } = deal.rounds?.[0] ?? deal;
      expect(grid + bag + hand).toMatch(new RegExp(`^[^${blankOnlyFaces.join('')}]+$`, 'i'));
    }
  });

  test('a fingerprint depends on blank-only letters only if a word has one', () => {
    const withoutLetters = lexicon.withTileSet(removeBlankOnlyLetters(tileSet));
    expect(withoutLetters.size).toBe(3);
    expect(fingerprintOf(withoutLetters.withTileSet(tileSet))).toBe(fingerprintOf(withoutLetters));
    expect(fingerprintOf(lexicon)).not.toBe(fingerprintOf(withoutLetters));
  });

  test.each([
    [1, removeBlankOnlyLetters(tileSet)],
    [2, tileSet],
  ])('a version %i link round-trips its form of the set', (version, linkTileSet) => {
    const challenge = { ...start(games[0], lexicon.withTileSet(linkTileSet)).record, toBeat: 1 };
    const code = writeChallenge(challenge);
    expect(code.startsWith(`${version}.`)).toBe(true);
    expect(unwrap(readChallenge(code))).toEqual(challenge);
  });
});
