import type { Game, GridMode, GridOptions } from 'tilewright';
import { games, gridGame, Lexicon, Random, Session, unwrap } from 'tilewright';
import { range } from '../../src/core/lists.ts';
import { builtIn, largeLexicon } from '../inputs.ts';
import { duration, printTable, timeEach } from '../measure.ts';

const DEALS = 125;
const SLOW_DEALS = 25;
const SHORT_LIST_WORDS = 20;

interface Case {
  readonly title: string;
  readonly game?: Game;
  readonly lexicon?: Lexicon;
  readonly players?: readonly string[];
  readonly options?: (deal: number) => Partial<GridOptions> & { mode?: GridMode };
  readonly count?: number;
  readonly budget?: string;
}

const familiarWords = builtIn.words().filter((word) => builtIn.isFamiliar(word));
const shortList = Lexicon.fromWords(
  new Random('short list').shuffled(familiarWords).slice(0, SHORT_LIST_WORDS),
);
const dateOf = (day: number) => new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10);

const CASES: Case[] = [
  { title: 'Grid Classic and Sprint', count: 4 * DEALS, budget: '100 ms' },
  { title: 'Grid Cascade', options: () => ({ mode: 'cascade' }) },
  { title: 'Grid Hunt', options: () => ({ mode: 'hunt' }) },
  { title: 'Grid Versus, a grid for each seat', players: ['human', 'human'] },
  { title: 'Grid Daily', options: (day) => ({ date: dateOf(day) }) },
  { title: 'Grid, 8×8', options: () => ({ size: 8 }), count: SLOW_DEALS },
  { title: `Grid, a list of ${SHORT_LIST_WORDS} words`, lexicon: shortList },
  { title: 'Grid, a list ten times as large', lexicon: largeLexicon(), count: SLOW_DEALS },
  ...games.filter((game) => game !== gridGame).map((game) => ({ title: game.title, game })),
];

printTable(
  'Dealing',
  'Time for `Session.start`. In Grid that is a fair grid with its par and perfect.',
  CASES.map(({ title, game = gridGame, lexicon = builtIn, count = DEALS, ...rest }) => {
    const { players, options, budget = '' } = rest;
    const { p50, p99 } = timeEach(range(count), (deal) => {
      const seed = `${title} ${deal}`;
      unwrap(Session.start(game, { lexicon, players, options: options?.(deal), seed }));
    });
    return {
      Game: title,
      Deals: count,
      Median: duration(p50),
      '99th percentile': duration(p99),
      Budget: budget,
    };
  }),
);
