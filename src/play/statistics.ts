// What a player's finished games add up to.

import { at, range, sum } from '../core/lists.ts';
import { personsSeat } from './describe.ts';
import type { Seat } from './game.ts';
import { FRIEND, HUMAN } from './record.ts';
import { lastState, type Replay } from './replay.ts';

export type Outcome = 'won' | 'tied' | 'lost';

export interface ScoredWord {
  readonly word: string;
  readonly score: number;
}

/** A measure taken at a time, which is in ISO 8601. */
export interface Reading {
  readonly at: string;
  readonly value: number;
}

/** The mean of some readings in a row, at the time of the last. */
export interface Mean extends Reading {
  readonly count: number;
}

/** How a score fares against the best of some others. */
function outcomeOf(score: number, rivals: readonly number[]): Outcome {
  const lead = score - Math.max(...rivals);
  if (lead === 0) return 'tied';
  return lead > 0 ? 'won' : 'lost';
}

/** How the one person at a table fared against each kind of bot there. */
export function outcomesAgainstBots(played: Replay): Map<string, Outcome> {
  const { players } = played.record;
  const bots = players.map((player) => (player === HUMAN || player === FRIEND ? null : player));
  return outcomesAgainst(played, bots);
}

/** How someone who played in a room fared against each of the other people there, by name. */
export function outcomesAgainstFriends(played: Replay): Map<string, Outcome> {
  const { players, names } = played.record;
  const friends = players.map((player, seat) => (player === FRIEND && names?.[seat]) || null);
  return outcomesAgainst(played, friends);
}

/** `rivals` is by seat, with null for a seat that is left out. */
function outcomesAgainst(played: Replay, rivals: readonly (string | null)[]): Map<string, Outcome> {
  const seat = personsSeat(played.record);
  if (seat === null) return new Map();
  const scores = played.game.scores(lastState(played));
  const scoresOf = (rival: string) => scores.filter((_, other) => rivals[other] === rival);
  const named = rivals.filter((rival) => rival !== null);
  return new Map(named.map((rival) => [rival, outcomeOf(at(scores, seat), scoresOf(rival))]));
}

/** The words that a seat played for more than `least`, each with what its move scored. */
export function wordsAbove(played: Replay, seat: Seat, least: number): ScoredWord[] {
  return played.game
    .wordsMade(lastState(played))
    .filter((made) => made.seat === seat && made.score > least)
    .map(({ word, score }) => ({ word, score }));
}

/** The `most` highest scores, with each word once, at its best. The earlier in the list wins a tie. */
export function topWords<Word extends ScoredWord>(words: readonly Word[], most: number): Word[] {
  const ranked = words.toSorted((a, b) => b.score - a.score);
  const isFirst = ({ word }: Word, index: number) =>
    ranked.findIndex((other) => other.word === word) === index;
  return ranked.filter(isFirst).slice(0, most);
}

/** Readings as at most `most` means, whose counts differ by no more than one. */
export function meansOf(readings: readonly Reading[], most: number): Mean[] {
  const parts = Math.min(most, readings.length);
  const edge = (part: number) => Math.floor((part * readings.length) / parts);
  return range(parts).map((part) => {
    const run = readings.slice(edge(part), edge(part + 1));
    const value = sum(run.map((reading) => reading.value)) / run.length;
    return { at: at(run, run.length - 1).at, value, count: run.length };
  });
}
