// Two bots play each deal twice, once from each seat, so that neither has the better tiles.

import { at } from '../core/lists.ts';
import { ok, type Result, refuse, unwrap } from '../core/result.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { Game, GameTypes } from './game.ts';
import { Session } from './session.ts';

type Pair<T> = readonly [T, T];

/** Two bots, by name, and the game that they are to play. */
export interface Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly lexicon: Lexicon;
  readonly bots: Pair<string>;
  readonly options?: Partial<T['options']>;
  readonly seed: string;
}

/** Sums only, so that parts of a match can be played anywhere and added in any order. */
export interface Tally {
  /** By bot. */
  readonly wins: Pair<number>;
  readonly points: Pair<number>;
  readonly ties: number;
  readonly firstSeatWins: number;
}

/** How a match went. Pairs are in the order of its bots. */
export interface MatchResult {
  readonly games: number;
  readonly wins: Pair<number>;
  readonly ties: number;
  readonly meanScores: Pair<number>;
  /** The first bot's share of the games, with a tie as half, and its 95% confidence interval. */
  readonly share: number;
  readonly interval: Pair<number>;
  /** The share that went to whichever bot sat first. */
  readonly firstSeatShare: number;
}

const NO_GAMES: Tally = { wins: [0, 0], points: [0, 0], ties: 0, firstSeatWins: 0 };

/** The normal distribution has 95% of its weight within this many standard deviations. */
const Z_95 = 1.96;

/** Plays the games numbered `from` up to `to`. Each follows from the seed and its number alone. */
export function playMatch<T extends GameTypes>(
  match: Match<T>,
  from: number,
  to: number,
): Result<Tally> {
  const levels = Object.keys(match.game.bots);
  if (!match.bots.every((bot) => levels.includes(bot))) {
    return refuse('bad-options', `A match is between bots. Choose from: ${levels.join(', ')}.`);
  }
  let tally = NO_GAMES;
  for (let number = from; number < to; number++) {
    const game = playGame(match, number);
    if (!game.ok) return game;
    tally = addTallies(tally, game.value);
  }
  return ok(tally);
}

export function addTallies(a: Tally, b: Tally): Tally {
  const add = (x: Pair<number>, y: Pair<number>) => [x[0] + y[0], x[1] + y[1]] as const;
  return {
    wins: add(a.wins, b.wins),
    points: add(a.points, b.points),
    ties: a.ties + b.ties,
    firstSeatWins: a.firstSeatWins + b.firstSeatWins,
  };
}

/** A tally's means and shares. */
export function matchResult({ wins, points, ties, firstSeatWins }: Tally): MatchResult {
  const games = wins[0] + wins[1] + ties;
  const share = (wins[0] + ties / 2) / games;
  return {
    games,
    wins,
    ties,
    meanScores: [points[0] / games, points[1] / games],
    share,
    interval: wilsonInterval(share, games),
    firstSeatShare: (firstSeatWins + ties / 2) / games,
  };
}

function playGame<T extends GameTypes>(match: Match<T>, number: number): Result<Tally> {
  const { game, lexicon, bots, options, seed } = match;
  const inSeatOrder = <V>(pair: readonly V[]) => (number % 2 === 0 ? pair : pair.toReversed());
  const players = inSeatOrder(bots);
  const dealt = Session.start(game, {
    lexicon,
    options,
    players,
    seed: `${seed} ${Math.floor(number / 2)}`,
  });
  if (!dealt.ok) return dealt;

  let session = dealt.value;
  for (let move; (move = session.botMove()); ) session = unwrap(session.play(move));
  const { scores } = session;
  const [a = 0, b = 0] = inSeatOrder(scores);
  return ok({
    wins: [Number(a > b), Number(b > a)],
    points: [a, b],
    ties: Number(a === b),
    firstSeatWins: Number(at(scores, 0) > at(scores, 1)),
  });
}

/** Unlike the usual "share ± error", it stays honest for few games and for shares near 0 or 1. */
function wilsonInterval(share: number, games: number): Pair<number> {
  const weight = Z_95 ** 2 / games;
  const centre = share + weight / 2;
  const spread = Math.sqrt(weight * (share * (1 - share) + weight / 4));
  return [
    Math.max(0, (centre - spread) / (1 + weight)),
    Math.min(1, (centre + spread) / (1 + weight)),
  ];
}
