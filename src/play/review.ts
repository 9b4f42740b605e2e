import { at } from '../core/lists.ts';
import { unwrap } from '../core/result.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { GameTypes, Ideal, OffensiveFlags, Seat } from './game.ts';
import { maskMove, ReviewFilter } from './offensive.ts';
import { chanceAt } from './record.ts';
import { lastState, lexiconFor, type Replay } from './replay.ts';

/** One move beside the best one, both in the game's notation. The flags describe `best`. */
export interface ReviewedTurn extends OffensiveFlags {
  /** Its place among the record's moves, and that of the state before it in a replay. */
  readonly index: number;
  readonly seat: Seat;
  readonly move: string;
  readonly score: number;
  /** The move itself, if none was better. */
  readonly best: string;
  readonly bestScore: number;
  /** The points that it gave up against the best. */
  readonly cost: number;
  /** False where the cost is an estimate. */
  readonly exact: boolean;
  /** Set where too little is known to judge the move. */
  readonly unjudged?: true;
}

/** A game turn by turn, with the best move beside each. */
export interface Review {
  readonly players: readonly { readonly name: string; readonly score: number }[];
  readonly turns: readonly ReviewedTurn[];
  /** Whole games to measure this one against, such as the perfect one. */
  readonly ideals: readonly Ideal[];
  readonly warnings: readonly string[];
}

export interface ReviewOptions {
  /** Whether to spell out the offensive words that a proven optimum needs. They are masked by default. */
  readonly showOffensive?: boolean;
}

/** Goes over any game, finished or not, judging each move by what its player could see. */
export function review<T extends GameTypes>(
  played: Replay<T>,
  words: Lexicon,
  { showOffensive = false }: ReviewOptions = {},
): Review {
  const { game, record, states } = played;
  const lexicon = lexiconFor(played, words);
  const filter = new ReviewFilter(played, lexicon);
  const turns: ReviewedTurn[] = [];
  const warnings: string[] = [];

  for (const [index, entry] of record.moves.entries()) {
    if ('ruling' in entry) continue;
    const { seat } = entry;
    const [before, after] = [at(states, index), at(states, index + 1)];
    const move = unwrap(game.readMove(before, entry.move));
    const { best, ...verdict } = filter.assessMove(index, seat, move);
    const gain = (state: T['state']) =>
      at(game.scores(state), seat) - at(game.scores(before), seat);
    turns.push({
      index,
      seat,
      move: game.writeMove(before, move),
      score: gain(after),
      best: game.writeMove(before, best),
      bestScore: gain(unwrap(game.apply(before, best))),
      ...verdict,
    });
    // With no word list at all, every word would draw a warning.
    const words = lexicon.size > 0 ? game.wordsFormed(before, move) : [];
    for (const word of words.filter((tiles) => !lexicon.has(tiles))) {
      warnings.push(
        `Turn ${turns.length}: ${lexicon.tileSet.spell(word)} is not in this word list.`,
      );
    }
  }

  const last = lastState(played);
  const players = game
    .scores(last)
    .map((score, seat) => ({ name: record.names?.[seat] || at(record.players, seat), score }));
  const supplies = { lexicon, random: chanceAt(record, states.length, 'bot') };
  const ideals = (game.coach.ideals?.(game.view(last, null), supplies) ?? []).map((ideal) =>
    filter.flagIdeal(ideal),
  );
  if (showOffensive) return { players, turns, ideals, warnings };
  return { players, turns: turns.map(maskTurn), ideals: ideals.map(maskIdeal), warnings };
}

/** Returns `turn` with its best move masked, if that is offensive. */
export function maskTurn(turn: ReviewedTurn): ReviewedTurn {
  return turn.offensive ? { ...turn, best: maskMove(turn.best), masked: true } : turn;
}

function maskIdeal(ideal: Ideal): Ideal {
  const moves = ideal.moves.map((each) =>
    each.offensive ? { ...each, move: maskMove(each.move), masked: true as const } : each,
  );
  return { ...ideal, moves };
}
