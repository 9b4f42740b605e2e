// What the review of a Grid game needs solved.

import { unwrap } from '../../core/result.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { type GameRecord, HUMAN } from '../../play/record.ts';
import { lastState, type Replay, replay } from '../../play/replay.ts';
import { gridGame } from './game.ts';
import type { Grid } from './grid.ts';
import { playsOf } from './rules.ts';
import type { LaidWord, Showing } from './showing.ts';
import { findReferenceGame, parWords } from './targets.ts';
import type { GridTypes } from './types.ts';
import { viewGrid } from './view.ts';
import { findFamiliarWords, untouched } from './words-left.ts';

const MOST_MISSED = 6;

export interface GridStudy {
  /** By round, the games to measure the one played against. */
  readonly ideals: readonly (readonly Showing[])[];
  /** The best familiar words that were there to be played, and never were. */
  readonly missed: readonly LaidWord[];
}

export function studyGrid(record: GameRecord, lexicon: Lexicon): GridStudy {
  const played = unwrap(replay(gridGame, record));
  const { rounds, options } = lastState(played);
  const playedWords = new Set(playsOf(lastState(played)).map(({ word }) => word));
  const ideals = rounds.map(({ grid, bag }): Showing[] => {
    if (options.afterWord !== 'refill')
      return bestGames(lexicon, untouched({ options, grid }), playedWords);
    if (rounds.length > 1) return [];
    // Where tiles fall there is no perfect game, so the one that makes par stands in.
    return [{ kind: 'par', words: parWords(lexicon, options, { grid, bag }) }];
  });
  return { ideals, missed: missedWords(played, lexicon, playedWords) };
}

function bestGames(
  lexicon: Lexicon,
  dealt: ReturnType<typeof untouched>,
  playedWords: ReadonlySet<string>,
): Showing[] {
  return (['perfect', 'familiar'] as const).flatMap((kind) => {
    const best = findReferenceGame(lexicon, dealt, kind === 'familiar');
    if (best === null) return [];
    const words = best.plays.toSorted(byScore).map((play) => ({
      ...play,
      grid: dealt.grid,
      offensive: lexicon.isOffensive(play.word) && !playedWords.has(play.word),
    }));
    return { kind, words, isUnproven: !best.proven };
  });
}

function missedWords(
  played: Replay<GridTypes>,
  lexicon: Lexicon,
  playedWords: ReadonlySet<string>,
): LaidWord[] {
  const { players } = played.record;
  const searched = new Set<Grid>();
  const chances: LaidWord[] = [];
  for (const state of played.states) {
    const { grid } = state;
    const seat = gridGame.turn(state);
    const isOfInterest = seat !== null && (players[seat] === HUMAN || !players.includes(HUMAN));
    if (!isOfInterest || searched.has(grid)) continue;
    searched.add(grid);
    const unplayed = findFamiliarWords(lexicon, viewGrid(state)).filter(
      ({ word }) => !playedWords.has(word),
    );
    chances.push(...bestOf(unplayed.map((play) => ({ ...play, grid }))));
  }
  return bestOf(chances);
}

/** The highest scoring, without CARE and CARES both taking a place. */
function bestOf(words: readonly LaidWord[]): LaidWord[] {
  const best: LaidWord[] = [];
  for (const next of words.toSorted(byScore)) {
    const isAlike = ({ word }: LaidWord) =>
      word.startsWith(next.word) || next.word.startsWith(word);
    if (!best.some(isAlike) && best.push(next) === MOST_MISSED) break;
  }
  return best;
}

function byScore(a: { readonly score: number }, b: { readonly score: number }): number {
  return b.score - a.score;
}
