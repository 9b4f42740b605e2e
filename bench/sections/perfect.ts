import assert from 'node:assert/strict';
import {
  english,
  findPaths,
  findWords,
  type Grid,
  type Lexicon,
  solvePerfect,
  unwrap,
} from 'tilewright';
import { SCORINGS, type Scoring, scoreWord } from '../../dist/games/grid/scoring.js';
import { builtIn, grids, largeLexicon } from '../inputs.ts';
import { duration, figure, printTable, ratio, timeEach } from '../measure.ts';
import { type Choice, solveProgramme, writeProgramme } from '../peers/highs.ts';

const TIME_LIMIT = 1000;
const SIZES = [
  { size: 6, count: 500, peerCount: 30, tailBudget: '50 ms', peerBudget: '100×' },
  { size: 8, count: 125, peerCount: 10, tailBudget: '', peerBudget: '' },
];
const LARGE_LIST_GRIDS = 50;

function alone(lexicon: Lexicon, size: number, count: number, scoring: Scoring) {
  const { mean, p99, answers } = timeEach(grids(count, size), (grid) => {
    const deadline = performance.now() + TIME_LIMIT;
    const shouldStop = () => performance.now() > deadline;
    return solvePerfect(lexicon, grid, { minLength: 1, scoring, shouldStop }).proven;
  });
  return {
    Words: figure(lexicon.size),
    Grid: `${size}×${size}`,
    Scoring: scoring,
    Grids: count,
    Proven: `${figure((100 * answers.filter(Boolean).length) / answers.length)}%`,
    Mean: duration(mean),
    '99th percentile': duration(p99),
  };
}

function choicesOn(grid: Grid, scoring: Scoring): Choice[] {
  const choices = new Map<string, Choice>();
  for (const { number } of findWords(builtIn, grid, 1)) {
    const word = builtIn.wordNumbered(number);
    for (const path of unwrap(findPaths(english, grid, word))) {
      const cells = path.toSorted((a, b) => a - b);
      choices.set(cells.join(), { cells, score: scoreWord(scoring, english, word) });
    }
  }
  return [...choices.values()];
}

function besidePeer(size: number, count: number, scoring: Scoring) {
  const inputs = grids(count, size);
  const programmes = inputs.map((grid) => writeProgramme(choicesOn(grid, scoring)));
  const ours = timeEach(
    inputs,
    (grid) => solvePerfect(builtIn, grid, { minLength: 1, scoring }).score,
  );
  const theirs = timeEach(programmes, solveProgramme);
  assert.deepEqual(ours.answers, theirs.answers);
  return {
    Grid: `${size}×${size}`,
    Scoring: scoring,
    Grids: count,
    Tilewright: duration(ours.mean),
    HiGHS: duration(theirs.mean),
    'Speed-up': ratio(theirs.mean, ours.mean),
  };
}

printTable('Perfect game', `Grids drawn from the bag, with ${duration(TIME_LIMIT)} for each.`, [
  ...SIZES.flatMap(({ size, count, tailBudget }) =>
    SCORINGS.map((scoring) => ({ ...alone(builtIn, size, count, scoring), Budget: tailBudget })),
  ),
  ...SCORINGS.map((scoring) => alone(largeLexicon(), 6, LARGE_LIST_GRIDS, scoring)),
]);

printTable(
  'Perfect game beside HiGHS',
  'Mean time to the same proven score. HiGHS is given its programme ready made, while ' +
    "Tilewright's time includes finding the words.",
  SIZES.flatMap(({ size, peerCount, peerBudget }) =>
    SCORINGS.map((scoring) => ({ ...besidePeer(size, peerCount, scoring), Budget: peerBudget })),
  ),
);
