// The obvious way to find crossword plays and to solve endings, to check the fast ways against.

import fc from 'fast-check';
import { range, sum, without } from '../../src/core/lists.ts';
import {
  BLANK,
  EMPTY_BOARD,
  rackPoints,
  rackTilesOf,
  withPlacement,
} from '../../src/games/crossword/board.ts';
import {
  BOARD_SIZE,
  CENTRE,
  FULL_RACK_BONUS,
  premiumAt,
  RACK_SIZE,
  squareAt,
} from '../../src/games/crossword/layout.ts';
import { MAX_SCORELESS_TURNS } from '../../src/games/crossword/types.ts';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { Random } from '../../src/tiles/random.ts';
import { english, tileSets } from '../../src/tiles/tile-sets.ts';

const ROWS = range(BOARD_SIZE).map((row) =>
  range(BOARD_SIZE).map((column) => squareAt(row, column)),
);
const COLUMNS = range(BOARD_SIZE).map((column) => ROWS.map((row) => row[column]));
const LINES = [...ROWS, ...COLUMNS];

/** The same text for the same play. */
export function describePlay({ placement, score }) {
  const tiles = placement.map(({ square, tile, blank }) => `${square}:${tile}${blank ? '?' : ''}`);
  return `${tiles.join(' ')} = ${score}`;
}

/** Tries every word on every run of squares, with every choice of blanks. */
export function slowPlays(lexicon, board, rack) {
  const plays = new Map();
  for (const word of range(lexicon.size).map((number) => lexicon.wordNumbered(number))) {
    for (const squares of runsOf(word.length)) {
      if (squares.some((square, place) => board[square] && board[square].tile !== word[place]))
        continue;
      const laid = squares.flatMap((square, place) =>
        board[square] ? [] : { square, tile: word[place] },
      );
      if (!joins(board, laid)) continue;
      for (const placement of waysToLay(laid, rack)) {
        const play = { placement, score: judge(lexicon, board, placement) };
        if (play.score !== null) plays.set(describePlay(play), play);
      }
    }
  }
  return [...plays.values()];
}

const runsByLength = new Map();

function runsOf(length) {
  if (!runsByLength.has(length)) {
    const starts = range(BOARD_SIZE + 1 - length);
    runsByLength.set(
      length,
      LINES.flatMap((line) => starts.map((start) => line.slice(start, start + length))),
    );
  }
  return runsByLength.get(length);
}

function linesThrough(square) {
  return [ROWS[Math.floor(square / BOARD_SIZE)], COLUMNS[square % BOARD_SIZE]];
}

function joins(board, laid) {
  const touches = (square) =>
    linesThrough(square).some((line) =>
      [-1, 1].some((step) => board[line[line.indexOf(square) + step]]),
    );
  return laid.some(({ square }) => (board.some(Boolean) ? touches(square) : square === CENTRE));
}

function waysToLay([first, ...rest], rack) {
  if (!first) return [[]];
  return [false, true].flatMap((blank) => {
    const left = without(rack, [blank ? BLANK : first.tile]);
    return left ? waysToLay(rest, left).map((others) => [{ ...first, blank }, ...others]) : [];
  });
}

/** The score, or null if the tiles form no word or any non-word. */
function judge(lexicon, before, placement) {
  const board = withPlacement(before, placement);
  const runs = placement.flatMap(({ square }) =>
    linesThrough(square).map((line) => runThrough(board, line, square)),
  );
  const words = [...new Map(runs.map((run) => [run.join(), run])).values()].filter(
    (run) => run.length > 1,
  );
  const isWord = (run) => lexicon.has(run.map((square) => board[square].tile));
  if (words.length === 0 || !words.every(isWord)) return null;

  const premium = (square) => (before[square] ? { letter: 1, word: 1 } : premiumAt(square));
  const points = (square) =>
    rackPoints(lexicon.tileSet, rackTilesOf([board[square]])) * premium(square).letter;
  const scores = words.map((run) =>
    run.reduce((score, square) => score * premium(square).word, sum(run.map(points))),
  );
  return sum(scores) + (placement.length === RACK_SIZE ? FULL_RACK_BONUS : 0);
}

function runThrough(board, line, square) {
  let [start, end] = [line.indexOf(square), line.indexOf(square)];
  while (board[line[start - 1]]) start--;
  while (board[line[end]]) end++;
  return line.slice(start, end);
}

/** The most that the mover can gain on the other player, by trying every line to its end. */
export function slowEndgame(findPlays, tileSet, board, racks, scorelessTurns) {
  const known = new Map();
  const bestGain = (before, [rack, other], scoreless) => {
    const key = JSON.stringify([before, rack, other, scoreless]);
    if (!known.has(key)) {
      const moves = [...findPlays(before, rack), { placement: [], score: 0 }];
      known.set(
        key,
        Math.max(...moves.map((move) => gainOf(move, before, [rack, other], scoreless))),
      );
    }
    return known.get(key);
  };
  const gainOf = ({ placement, score }, before, [rack, other], scoreless) => {
    const kept = without(rack, rackTilesOf(placement));
    const after = score === 0 ? scoreless + 1 : 0;
    if (kept.length === 0) return score + 2 * rackPoints(tileSet, other);
    if (after === MAX_SCORELESS_TURNS)
      return rackPoints(tileSet, other) - rackPoints(tileSet, kept);
    return score - bestGain(withPlacement(before, placement), [other, kept], after);
  };
  return {
    best: bestGain(board, racks, scorelessTurns),
    gainOf: (move) => gainOf(move, board, racks, scorelessTurns),
  };
}

/** A few letters of a tile set, so that random words cross often. Polish has the 32nd letter. */
const ALPHABETS = [
  [english, 'AEQST'],
  [tileSets.get('polish'), 'AŃŹŻ'],
  [tileSets.get('spanish'), 'A[CH]Ñ[RR]'],
];

/** A small random lexicon, and a board of its words with a few stray tiles that need not be words. */
export const smallPositions = fc
  .record({
    alphabet: fc.constantFrom(...ALPHABETS),
    seed: fc.nat(),
    turns: fc.nat(14),
    strays: fc.nat(3),
    ownWords: fc.constantFrom(0, 20),
  })
  .map(({ alphabet: [tileSet, faces], seed, turns, strays, ownWords }) => {
    const random = new Random(String(seed));
    const letters = tileSet.readTiles(faces).value;
    const draw = (count) => range(count).map(() => random.pick(letters));
    const words = range(60).map(() =>
      tileSet.spell(draw(random.between(1, random.pick([3, 5, 9])))),
    );
    // A player's own words give the graph another shape than the builder's.
    const verdicts = range(ownWords).flatMap(() => [
      { word: random.pick(words), allowed: false },
      { word: tileSet.spell(draw(random.between(2, 5))), allowed: true },
    ]);
    const lexicon = Lexicon.fromWords(words, { tileSet }).amended(verdicts);
    let board = EMPTY_BOARD;
    for (let turn = 0; turn < turns; turn++) board = withAnyWord(lexicon, board, random);
    for (const tile of draw(turns > 0 ? strays : 0)) {
      board = withPlacement(board, [
        { square: random.between(0, board.length - 1), tile, blank: false },
      ]);
    }
    const rackOf = (size, blanks) =>
      random.shuffled([...Array(blanks).fill(BLANK), ...draw(size)].slice(0, size));
    return { lexicon, board, rackOf };
  });

function withAnyWord(lexicon, board, random) {
  for (let tries = 0; tries < 200; tries++) {
    const word = lexicon.wordNumbered(random.between(0, lexicon.size - 1));
    const placement = random
      .pick(runsOf(word.length))
      .flatMap((square, place) =>
        board[square] ? [] : { square, tile: word[place], blank: random.between(0, 9) === 0 },
      );
    if (joins(board, placement) && judge(lexicon, board, placement) !== null)
      return withPlacement(board, placement);
  }
  return board;
}
