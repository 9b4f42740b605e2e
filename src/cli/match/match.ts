import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import { range } from '../../core/lists.ts';
import { type Result, unwrap } from '../../core/result.ts';
import { counted, printable, withCommas } from '../../core/text.ts';
import { crosswordGame } from '../../games/crossword/game.ts';
import { duelGame } from '../../games/duel/game.ts';
import { gridGame } from '../../games/grid/game.ts';
import { stripWordsGame } from '../../games/strip/words.ts';
import type { Game } from '../../play/game.ts';
import {
  addTallies,
  type Match,
  type MatchResult,
  matchResult,
  playMatch,
  type Tally,
} from '../../play/match.ts';
import { freshSeed } from '../../tiles/random.ts';
import { fail } from '../failure.ts';
import { type GameCommand, type GameFlags, gameOptions } from '../game-flags.ts';
import { columns, type JsonFlag, paint, say, toJson } from '../output.ts';
import { withProgress } from '../progress.ts';
import { chooseLexicon } from '../words/choose.ts';
import type { PackedMatch } from './worker.ts';

export interface MatchFlags extends GameFlags, JsonFlag {
  readonly bots: readonly string[];
  readonly games: number;
  readonly cores?: number;
}

const GAMES: Record<GameCommand, Game> = {
  grid: gridGame,
  strip: stripWordsGame,
  duel: duelGame,
  crossword: crosswordGame,
};
/** Enough to keep messages between threads rare, and few enough to keep the progress bar moving. */
const GAMES_PER_TASK = 10;

export async function match(command: GameCommand, flags: MatchFlags): Promise<void> {
  const game = GAMES[command];
  const [one, other, third] = flags.bots;
  if (one === undefined || other === undefined || third !== undefined) {
    fail('A match is between two bots, as in --bots expert,greedy.');
  }
  const { games, seed = freshSeed(), cores = availableParallelism() } = flags;
  const lexicon = await chooseLexicon(flags);
  const setup: Match = {
    game,
    lexicon,
    bots: [one, other],
    options: gameOptions(game, flags),
    seed,
  };

  const result = matchResult(
    await withProgress('Playing', (report) => playOnCores(setup, games, cores, report)),
  );
  if (flags.json) say(toJson({ game: game.id, bots: setup.bots, seed, ...result }));
  else say(...describe(setup, result));
}

async function playOnCores(
  setup: Match,
  games: number,
  cores: number,
  report: (share: number) => void,
): Promise<Tally> {
  // The first game is played here, so that bad options are refused before any thread starts.
  let tally = unwrap(playMatch(setup, 0, 1));
  let next = 1;
  const threads = Math.min(cores, Math.ceil((games - next) / GAMES_PER_TASK));
  if (threads === 0) return tally;

  const workerData: PackedMatch = { ...setup, game: setup.game.id, lexicon: setup.lexicon.pack() };
  const filename = new URL('./worker.js', import.meta.url).href;
  const pool = new Tinypool({ filename, workerData, minThreads: threads, maxThreads: threads });
  const keepBusy = async () => {
    while (next < games) {
      const task = [next, (next = Math.min(games, next + GAMES_PER_TASK))];
      const part = unwrap((await pool.run(task)) as Result<Tally>);
      tally = addTallies(tally, part);
      report(matchResult(tally).games / games);
    }
  };
  await Promise.all(range(threads).map(keepBusy)).finally(() => pool.destroy());
  return tally;
}

function describe({ game, bots, seed }: Match, result: MatchResult): string[] {
  const { games, wins, ties, meanScores, share, interval, firstSeatShare } = result;
  const percent = (part: number) => `${(100 * part).toFixed(1)}%`;
  const row = (bot: 0 | 1) => [bots[bot], withCommas(wins[bot]), meanScores[bot].toFixed(1)];
  return [
    `${counted(games, 'game')} of ${game.title}, with the seed ${printable(seed)}`,
    ...columns([['Bot', 'Wins', 'Mean score'], row(0), row(1), ['(ties)', withCommas(ties)]]),
    paint.bold(
      `${bots[0]} takes ${percent(share)}, with a tie as half (95% interval: ${interval.map(percent).join(' to ')}).`,
    ),
    `The first seat takes ${percent(firstSeatShare)}.`,
  ];
}
