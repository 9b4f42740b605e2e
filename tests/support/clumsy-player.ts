// A player for each game who makes legal and illegal moves at random, and finishes in the end.

import { BLANK } from '../../src/games/crossword/board.ts';
import { BOARD_SIZE, CENTRE } from '../../src/games/crossword/layout.ts';
import { neighbours } from '../../src/games/grid/grid.ts';

const SHORT_BAG = 'RETAIN?SOLDIERHOUSECAT?PLANEDOGMITE';

const PLAYERS = {
  grid: {
    setups: [
      {},
      { options: { size: 3, minLength: 2, scoring: 'steps' } },
      { options: { mode: 'hunt' } },
      { options: { mode: 'cascade', size: 4 } },
      { options: { size: 4 }, players: ['easy', 'human', 'expert'] },
    ],
    move({ grid }, random) {
      if (random.between(0, 60) === 0) return { kind: 'pass' };
      const path = [random.between(0, grid.tiles.length - 1)];
      while (random.between(0, 2) > 0) path.push(random.pick(neighbours(grid.size)[path.at(-1)]));
      return { kind: 'play', path };
    },
  },
  'strip-classic': {
    setups: [{}, { options: { multipliers: [2, 1, 3] } }],
    move({ hand }, random) {
      if (random.between(0, 30) === 0) return { kind: 'quit' };
      return {
        kind: 'place',
        letter: random.pick(hand)?.letter ?? '?',
        square: random.between(-1, 8),
      };
    },
  },
  'strip-words': {
    setups: [{}, { players: ['greedy', 'human', 'human', 'greedy'] }],
    move({ hand }, random) {
      const tiles = random.shuffled(hand).slice(0, random.between(0, 3));
      if (random.between(0, 20) === 0) return { kind: 'exchange', tiles };
      return { kind: 'play', word: tiles, square: random.between(0, 7) };
    },
  },
  duel: {
    setups: [{}, { players: ['human', 'greedy'], options: { refill: true, turns: 8 } }],
    move({ hand }, random) {
      if (random.between(0, 20) === 0) return { kind: 'draw' };
      return { kind: 'play', word: random.shuffled(hand).slice(0, random.between(1, 3)) };
    },
  },
  crossword: {
    setups: [
      {},
      { players: ['human', 'expert'], options: { challenge: 'double', drawOrder: SHORT_BAG } },
      {
        players: ['easy', 'human', 'human'],
        options: { challenge: 'five-point', minutes: 1, drawOrder: SHORT_BAG },
      },
    ],
    move: clumsyCrosswordMove,
  },
};

function clumsyCrosswordMove({ board, rack, openPlay }, random) {
  const tiles = random.shuffled(rack).slice(0, random.between(1, 3));
  if (openPlay && random.between(0, 3) === 0) return { kind: 'challenge' };
  if (random.between(0, 15) === 0)
    return random.pick([{ kind: 'pass' }, { kind: 'exchange', tiles }]);
  const beside = random.pick([CENTRE, ...board.flatMap((tile, square) => (tile ? [square] : []))]);
  const step = random.pick([1, -1, BOARD_SIZE, -BOARD_SIZE]);
  const first = beside + step * random.between(0, 1);
  const placement = tiles.map((tile, index) => ({
    square: first + index * step,
    tile: tile === BLANK ? random.between(0, 20) : tile,
    blank: tile === BLANK,
  }));
  return { kind: 'play', placement };
}

/** Options and players that between them reach each game's rules. */
export function setupsOf(game) {
  return PLAYERS[game.id].setups;
}

export function clumsyMove(session, random) {
  return PLAYERS[session.game.id].move(session.view(session.turn), random);
}
