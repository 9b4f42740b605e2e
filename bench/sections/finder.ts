import assert from 'node:assert/strict';
import { countWords, english, findWords, Lexicon, readGrid, unwrap } from 'tilewright';
import { sum } from '../../src/core/lists.ts';
import { builtIn, draws, grids, largeLexicon } from '../inputs.ts';
import { duration, figure, printTable, ratio, timeEach } from '../measure.ts';
import { peerCanPlay, peerFindWords, peerWords } from '../peers/solve-boggle.ts';

const SIZES = [4, 6, 8];
const GRIDS = 2500;
const PEER_GRIDS = 400;

function alone(lexicon: Lexicon, size: number) {
  const inputs = grids(GRIDS, size);
  const count = timeEach(inputs, (grid) => countWords(lexicon, grid, 1));
  const list = timeEach(inputs, (grid) => findWords(lexicon, grid, 1).length);
  assert.deepEqual(list.answers, count.answers);
  return {
    Words: figure(lexicon.size),
    Grid: `${size}×${size}`,
    'Words a grid': figure(sum(count.answers) / count.answers.length),
    Count: duration(count.mean),
    'Grids counted a second': figure(1000 / count.mean),
    'List, with paths': duration(list.mean),
  };
}

function besidePeer(lexicon: Lexicon, size: number) {
  const inputs = draws(PEER_GRIDS, size * size).filter(peerCanPlay);
  const ours = timeEach(inputs, (letters) =>
    findWords(lexicon, unwrap(readGrid(english, letters)), 1).map(({ number }) =>
      english.spell(lexicon.wordNumbered(number)),
    ),
  );
  const theirs = timeEach(inputs, peerFindWords);
  assert.deepEqual(
    ours.answers,
    theirs.answers.map((words) => words.toSorted()),
  );
  return {
    Grid: `${size}×${size}`,
    Grids: inputs.length,
    Tilewright: duration(ours.mean),
    '`solve-boggle`': duration(theirs.mean),
    'Speed-up': ratio(theirs.mean, ours.mean),
  };
}

printTable(
  'Grid word finder',
  `Mean time, on ${figure(GRIDS)} grids drawn from the bag.`,
  [builtIn, largeLexicon()].flatMap((lexicon) => SIZES.map((size) => alone(lexicon, size))),
);

const peerLexicon = Lexicon.fromWords(peerWords);
printTable(
  'Grid word finder beside `solve-boggle`',
  `Mean time from letters to a list of strings, with its ${figure(peerLexicon.size)} words, on ` +
    'grids without a Q, which it reads as QU. Both find the same words on every grid.',
  SIZES.map((size) => besidePeer(peerLexicon, size)),
);
