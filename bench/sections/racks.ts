import {
  bestArrangement,
  english,
  type Lexicon,
  type Rack,
  readRack,
  solveRack,
  solveStrip,
  unwrap,
} from 'tilewright';
import { builtIn, draws, largeLexicon } from '../inputs.ts';
import { duration, printTable, timeEach } from '../measure.ts';

const MULTIPLIERS = [3, 1, 2, 1, 1, 2, 1, 3];
const HAND_TILES = 8;
const ARRANGEMENTS = 2500;

type Solver = (lexicon: Lexicon, rack: Rack) => unknown;

const SOLVERS = {
  Rack: (lexicon, rack) => solveRack(lexicon, rack).best,
  Strip: (lexicon, rack) => solveStrip(lexicon, rack, MULTIPLIERS).best,
} satisfies Record<string, Solver>;

const CASES = [
  { solver: 'Rack', tiles: 7, blanks: 0, count: 5000 },
  { solver: 'Rack', tiles: 7, blanks: 2, count: 250 },
  { solver: 'Rack', tiles: 32, blanks: 0, count: 10 },
  { solver: 'Rack', tiles: 32, blanks: 2, count: 4 },
  { solver: 'Strip', tiles: HAND_TILES, blanks: 0, count: 5000 },
  { solver: 'Strip', tiles: HAND_TILES, blanks: 2, count: 100 },
] as const;

const large = largeLexicon();
const rows = CASES.map(({ solver, tiles, blanks, count }) => {
  const racks = draws(count, tiles - blanks).map((letters) =>
    unwrap(readRack(english, letters + '?'.repeat(blanks))),
  );
  const meanWith = (lexicon: Lexicon) =>
    duration(timeEach(racks, (rack) => SOLVERS[solver](lexicon, rack)).mean);
  return {
    Solver: solver,
    Tiles: tiles,
    Blanks: blanks,
    Racks: count,
    'Built-in list': meanWith(builtIn),
    'Large list': meanWith(large),
  };
});

const hands = draws(ARRANGEMENTS, HAND_TILES).map((letters) =>
  unwrap(english.readTiles(letters)).map((tile) => ({
    letter: english.face(tile),
    points: english.points(tile),
  })),
);
const classic = timeEach(
  hands,
  (hand) => bestArrangement({ multipliers: MULTIPLIERS, hand }).score,
);

printTable(
  'Rack and strip solvers',
  'Mean time to list and score every word or, in Classic, to arrange a hand. The large list has ten times the words.',
  [
    ...rows,
    {
      Solver: 'Strip Classic',
      Tiles: HAND_TILES,
      Racks: ARRANGEMENTS,
      'Built-in list': duration(classic.mean),
    },
  ],
);
