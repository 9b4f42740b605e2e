import { expect, test } from 'vitest';
import { sum } from '../../../src/core/lists.ts';
import { unwrap } from '../../../src/core/result.ts';
import { analyseMove, bestMoves, crosswordTurns } from '../../../src/games/crossword/analysis.ts';
import { readCgp } from '../../../src/games/crossword/cgp.ts';
import { crosswordCoach } from '../../../src/games/crossword/coach.ts';
import { listTurn } from '../../../src/games/crossword/move-listing.ts';
import { readMove, writeMove } from '../../../src/games/crossword/notation.ts';
import { viewOfPosition } from '../../../src/games/crossword/position-view.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { review } from '../../../src/play/review.ts';
import { clumsyGame, dealt, fewWords } from '../../support/crossword-games.ts';
import { lexiconOf, play } from '../../support/games.ts';

const builtIn = await loadLexicon();
const BAG = 'OOOOOIIIIIUUUU';
const stepsOf = (session) => unwrap(session.hint()).hint.steps;
const lastTurn = (session) => review(session, fewWords).turns.at(-1);

test('a hint gives a play away in steps, and keeps to familiar words while there is one', () => {
  const lexicon = lexiconOf('at retains', { isFamiliar: (word) => word === 'at' });
  expect(stepsOf(dealt(['RETAINS', 'EEEEEEE'], '', {}, lexicon))).toEqual([
    expect.stringMatching(/^A good play in everyday words puts a tile on [GH]8\.$/),
    'It takes 2 tiles, and scores 4.',
    expect.stringMatching(/^It is 8[GH] AT\.$/),
  ]);
  const rare = lexiconOf('to retains', { isFamiliar: (word) => word === 'to' });
  expect(stepsOf(dealt(['RETAINS', 'EEEEEEE'], '', {}, rare)).join(' ')).toMatch(
    /^A good play puts .* RETAINS/,
  );
});

test('with no play, a hint is to exchange or to pass', () => {
  expect(stepsOf(dealt(['QVVWWUU', 'EEEEEEE'], BAG)).at(-1)).toMatch(/^Exchange /);
  expect(stepsOf(dealt(['QVVWWUU', 'EEEEEEE']))).toEqual(['There is no play to suggest, so pass.']);
});

test('a hint to exchange claims no more than the words that it weighed', () => {
  const firstStep = (lexicon) =>
    stepsOf(dealt(['EUOUAEI', 'TTTTTTT'], 'RSNLERSNLEAD', {}, lexicon))[0];
  expect(firstStep(lexiconOf('ae'))).toBe('An exchange is better than any play.');
  expect(firstStep(lexiconOf('ae euouae', { isFamiliar: (word) => word === 'ae' }))).toBe(
    'An exchange is better than any play in everyday words.',
  );
});

test.each([BAG, ''])('a play that forms a non-word is not judged, with %j in the bag', (bag) => {
  const session = play(dealt(['ZQXJKVW', 'AT?EEEE'], bag, { challenge: 'single' }), '8H ZQXJKVW');
  expect(lastTurn(session)).toMatchObject({ unjudged: true, exact: false });
});

test('a non-word let stand costs its score, and a wrong challenge its penalty', () => {
  const under = (challenge) => dealt(['ATEUEEE', 'TAOSEEE'], BAG, { challenge });
  expect(stepsOf(play(under('single'), '8H UT'))[0]).toContain('Challenge');
  expect(lastTurn(play(under('single'), '8H UT', 'pass'))).toMatchObject({
    best: 'challenge',
    cost: 4,
  });
  expect(lastTurn(play(under('single'), '8H UT', 'challenge')).cost).toBe(0);
  const cost = (rule, move) => lastTurn(play(under(rule), '8H AT', move)).cost;
  expect([cost('single', 'challenge'), cost('five-point', 'challenge')]).toEqual([0, 5]);
  expect(cost('double', 'challenge')).toBe(cost('double', 'pass'));
});

test('a missed bonus is costly, and the expert is not faulted before the ending', () => {
  expect(lastTurn(play(dealt(['RETAINS', 'EEEEEEE'], BAG), '8H AT')).cost).toBeGreaterThan(20);
  const session = clumsyGame({ lexicon: builtIn, seed: 'coach', players: ['expert', 'expert'] });
  const { turns } = review(session, builtIn);
  const beforeEnding = crosswordTurns(session).filter(({ view }) => view.bagSize > 0).length;
  expect(turns.slice(0, beforeEnding).filter(({ cost }) => cost > 0)).toEqual([]);
});

test('a move is analysed as it is ranked, and the turns hold the whole score sheet', () => {
  const session = clumsyGame({ lexicon: builtIn, seed: 'turns', players: ['easy', 'expert'] });
  const turns = crosswordTurns(session);
  expect(turns.flatMap(({ events }) => events)).toEqual(session.view(null).history);
  expect(turns.at(-1).scores).toEqual(session.scores);
  for (const { view } of turns) {
    for (const { move, notation, score, worth } of bestMoves(builtIn, view, 3)) {
      expect(analyseMove(builtIn, view, move)).toMatchObject({
        notation,
        score,
        worth: expect.closeTo(worth),
      });
    }
  }
});

test('in an endgame, the proved costs account for the final margin', () => {
  const opening = play(dealt(['CURVEAT', 'SCATOSQ']), '8D CURVE', 'D7 SCAT');
  for (const moves of [['10C AT'], ['10B TAT'], ['pass', '8D CURVES']]) {
    let session = play(opening, ...moves);
    while (!session.isOver) session = play(session, 'pass');
    const turns = review(session, fewWords).turns.slice(2);
    expect(turns.every(({ exact }) => exact)).toBe(true);

    let perfect = opening;
    while (!perfect.isOver) perfect = play(perfect, lastTurn(play(perfect, 'pass')).best);
    const margin = ({ scores }) => scores[0] - scores[1];
    const givenUp = sum(turns.map(({ seat, cost }) => (seat === 0 ? cost : -cost)));
    expect(margin(session)).toBe(margin(perfect) - givenUp);
  }
});

test('a short endgame with a blank is searched out', () => {
  const cgp =
    'W1C3PEA4H1/ETA2VERB3QI1/BEN1JO6UM1/1I1ZAX5GO2/LI2V5RET2/AD1RED4ETH2/T1GALE1RILL4/IF1WINDY2I4/NU2N1EAU1g4/ODONATES2I4/4SAT3OM3/10NU3/11R3/5COY3K3/7ARIOSE2 ?FS/ 310/451 0';
  const view = viewOfPosition(builtIn.tileSet, unwrap(readCgp(builtIn.tileSet, cgp)));
  const [{ move }] = bestMoves(builtIn, view, 1);
  expect(crosswordCoach.assess(view, move, { lexicon: builtIn }).exact).toBe(true);
});

test('an ending too large to search out still shows a move that is proved better', () => {
  const cgp =
    '12TAW/11JOB1/2V8ORE1/B1U8LIDO/AEGISES1MAUT2R/G5THEW3QI/N4ZA2LIFT1g/I5GYP5I/OE10DAN/1X5DRUtHERS/1T5A1MOOL2/KENO3C3EF2/1RAY3I7/1N3VATU6/CEP4E7 AELNOS/ 339/423 0';
  const { tileSet } = builtIn;
  const view = viewOfPosition(tileSet, unwrap(readCgp(tileSet, cgp)));
  const table = { tileSet, board: view.board };
  const move = unwrap(readMove(table, '15H ENOLASE'));
  const assessed = crosswordCoach.assess(view, move, { lexicon: builtIn });
  const verdict = { ...assessed, best: writeMove(table, assessed.best) };
  expect(verdict).toEqual({ best: '4A BOULE', cost: 9, exact: false });
  expect(listTurn(builtIn, { view, move, isRackKnown: true }, 3, verdict)).toContainEqual(
    expect.objectContaining({ notation: '4A BOULE', endsBest: false }),
  );
});
