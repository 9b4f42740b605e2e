import { at, sum } from '../../core/lists.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { counted } from '../../core/text.ts';
import type { Seat } from '../../play/game.ts';
import type { Tile, TileSet } from '../../tiles/tile-set.ts';
import { type Grid, type Path, tilesAlong, useUp } from './grid.ts';
import type { GridOptions } from './modes.ts';
import { refill } from './refill.ts';
import { scoreWord } from './scoring.ts';
import { checkPath } from './selection.ts';

/** A grid is over when all pass in a row, so for one player to pass is to finish. */
export type GridMove = { readonly kind: 'play'; readonly path: Path } | { readonly kind: 'pass' };

/** A word on the grid, with what it scores. */
export interface GridPlay {
  readonly word: string;
  readonly score: number;
  readonly path: Path;
}

export interface GridTurn extends GridPlay {
  readonly seat: Seat;
  readonly round: number;
}

/** How a grid ended: by passing, with no word left to play, or with the last player out of time. */
export type GridEnding = 'finished' | 'no-words-left' | 'time-up';

/** The tiles in play, and those waiting to fall. */
export interface Layout {
  readonly grid: Grid;
  readonly bag: readonly Tile[];
}

/** What the dealer worked out about a grid. */
export interface Targets {
  /** What the `medium` bot scores alone. */
  readonly par: number;
  /** The highest total possible, which is not known where tiles fall. */
  readonly perfect: { readonly score: number; readonly proven: boolean } | null;
  /** Null for a grid that was given. */
  readonly fair: boolean | null;
}

/** A game has one round, on a fresh grid, for each seat, and each seat starts one. */
export interface Round extends Layout {
  readonly targets: Targets;
}

/** States share their earlier plays. A Hunt can have thousands, too many to copy for each state. */
interface PlayChain {
  readonly last: GridTurn;
  readonly earlier: PlayChain | null;
}

export interface GridState extends Layout {
  readonly options: GridOptions;
  readonly tileSet: TileSet;
  /** As they were dealt. */
  readonly rounds: readonly Round[];
  /** The round in play, or the last one, from 0. */
  readonly round: number;
  readonly seat: Seat;
  readonly passesInARow: number;
  readonly played: PlayChain | null;
  readonly scores: readonly number[];
  /** One for each round that is over. */
  readonly endings: readonly GridEnding[];
}

export function startGrid(
  options: GridOptions,
  tileSet: TileSet,
  rounds: readonly Round[],
): GridState {
  const scores = rounds.map(() => 0);
  return { options, tileSet, rounds, played: null, scores, endings: [], ...openRound(rounds, 0) };
}

export function seatToMove({ rounds, endings, seat }: GridState): Seat | null {
  return endings.length < rounds.length ? seat : null;
}

export function applyMove(state: GridState, move: GridMove): Result<GridState> {
  if (move.kind === 'pass') return ok(pass(state, 'finished'));
  const { grid, options, tileSet, seat, round } = state;
  const path = checkPath(grid, move.path);
  if (!path.ok) return path;
  if (path.value.length < options.minLength) {
    return refuse('too-short', `A word needs at least ${counted(options.minLength, 'letter')}.`);
  }
  const { word, score } = playAlong(tileSet, state, path.value);
  if (options.afterWord === 'keep' && isPlayedThisRound(state, word)) {
    return refuse('already-played', `${word} has already been played.`);
  }
  return ok({
    ...withPlay(state, { word, score, path: path.value, seat, round }),
    ...layoutAfter(options, state, path.value),
    seat: nextSeat(state),
    passesInARow: 0,
  });
}

/** The seat to move gives up its turn. If all the others just have, the round ends in this way. */
export function pass(state: GridState, ending: GridEnding): GridState {
  const passesInARow = state.passesInARow + 1;
  if (passesInARow === state.rounds.length) return endRound(state, ending);
  return { ...state, passesInARow, seat: nextSeat(state) };
}

export function endRound(state: GridState, ending: GridEnding): GridState {
  const { rounds, round } = state;
  const next = round + 1 < rounds.length ? openRound(rounds, round + 1) : {};
  return { ...state, ...next, endings: [...state.endings, ending] };
}

export function layoutAfter({ afterWord }: GridOptions, { grid, bag }: Layout, path: Path): Layout {
  if (afterWord === 'keep') return { grid, bag };
  return afterWord === 'refill' ? refill(useUp(grid, path), bag) : { grid: useUp(grid, path), bag };
}

/** Notes a play and its score, and leaves the tiles as they are. */
export function withPlay(state: GridState, play: GridTurn): GridState {
  const scores = state.scores.with(play.seat, at(state.scores, play.seat) + play.score);
  return { ...state, scores, played: { last: play, earlier: state.played } };
}

/** In the order played. */
export function playsOf({ played }: GridState): GridTurn[] {
  const plays: GridTurn[] = [];
  for (let chain = played; chain; chain = chain.earlier) plays.push(chain.last);
  return plays.reverse();
}

/** What a path spells, and would score if that is a word. */
export function playAlong(
  tileSet: TileSet,
  { grid, options }: Pick<GridState, 'grid' | 'options'>,
  path: Path,
): GridPlay {
  const tiles = tilesAlong(grid, path);
  return { word: tileSet.spell(tiles), score: scoreWord(options.scoring, tileSet, tiles), path };
}

export function totalScore(plays: readonly GridPlay[]): number {
  return sum(plays.map(({ score }) => score));
}

function isPlayedThisRound({ played, round }: GridState, word: string): boolean {
  let chain = played;
  while (chain?.last.round === round && chain.last.word !== word) chain = chain.earlier;
  return chain?.last.round === round;
}

function openRound(rounds: readonly Round[], round: number) {
  const { grid, bag } = at(rounds, round);
  return { grid, bag, round, seat: round, passesInARow: 0 };
}

function nextSeat({ seat, rounds }: GridState): Seat {
  return (seat + 1) % rounds.length;
}
