// The perfect game: the top-scoring set of words that share no tile, and the proof that it is.
//
// The words on the grid become the pieces of a jigsaw (pieces.ts), a search finds its best cover
// (cover-search.ts), and the pieces of that are turned back into plays.

import { at, range, sum } from '../../../core/lists.ts';
import type { Lexicon } from '../../../lexicon/lexicon.ts';
import { forEachPlacement } from '../finder.ts';
import { type Grid, tilesAlong, useUp } from '../grid.ts';
import { MODES } from '../modes.ts';
import { type GridPlay, totalScore } from '../rules.ts';
import { type Scoring, scoreOf } from '../scoring.ts';
import { bestCover } from './cover-search.ts';
import { type Cover, greedyCover } from './estimates.ts';
import { found } from './path-walk.ts';
import { NO_WORD, Pieces } from './pieces.ts';

/** This bounds the memory used. A very rich 8×8 grid of English has under 10,000. */
const MAX_PIECES = 500_000;

/** The rules that `solvePerfect` plays by, and when it gives up. */
export interface PerfectOptions {
  /** The fewest tiles in a word. */
  readonly minLength?: number;
  readonly scoring?: Scoring;
  /** Whether to keep to the lexicon's familiar words. */
  readonly familiarOnly?: boolean;
  /**
   * Is asked often whether time is up. Once it has said so, it must go on saying so.
   * It must not search a grid itself.
   */
  readonly shouldStop?: () => boolean;
}

/** The best set of words found on a grid, and whether it is proven best. */
export interface PerfectGame {
  readonly score: number;
  /** No game on the unused tiles scores more than this. */
  readonly bound: number;
  /** Whether the score meets the bound. */
  readonly proven: boolean;
  /** The top scorer first. They can be played in any order. */
  readonly plays: readonly GridPlay[];
}

/**
 * The best game on the grid's unused tiles. It is proven, unless the solver was told to stop or the
 * grid has too many ways to place its words to list, as one letter repeated can.
 */
export function solvePerfect(
  lexicon: Lexicon,
  grid: Grid,
  given: PerfectOptions = {},
): PerfectGame {
  const { minLength = MODES.classic.minLength, scoring = MODES.classic.scoring } = given;
  const { familiarOnly = false, shouldStop = () => false } = given;
  const options = { minLength, scoring, familiarOnly, shouldStop };
  const { pieces, complete } = listPieces(lexicon, grid, options);
  if (complete) {
    const cover = bestCover(pieces, shouldStop);
    return gameOf(playsOf(lexicon, grid, pieces, cover), cover.bound);
  }
  // Play greedily from what was listed, and then look again at the tiles that are left.
  const plays = playsOf(lexicon, grid, pieces, greedyCover(pieces, pieces.all()));
  const rest = useUp(
    grid,
    plays.flatMap(({ path }) => path),
  );
  const later = plays.length > 0 ? solvePerfect(lexicon, rest, options).plays : [];
  return gameOf([...plays, ...later], ceilingOf(lexicon, grid, options.scoring));
}

function listPieces(
  lexicon: Lexicon,
  grid: Grid,
  { minLength, scoring, familiarOnly, shouldStop }: Required<PerfectOptions>,
): { pieces: Pieces; complete: boolean } {
  const { familiar, tileSet } = lexicon;
  const pieces = new Pieces(grid.tiles.length);
  const points = new Float64Array(grid.tiles.map((tile) => tileSet.points(tile)));
  const add = (word: number, low: number, high: number, index: number) => {
    if (familiarOnly && !familiar.has(word)) return;
    const piece = pieces.pieceOn(low, high);
    const known = pieces.words[piece]!;
    if (known === NO_WORD || (familiar.has(word) && !familiar.has(known))) {
      pieces.words[piece] = word;
      found.copyPath(index, pieces.cells, pieces.starts[piece + 1]!);
      pieces.scores[piece] = scoreOf(scoring, pieces.total(piece, points), pieces.lengthOf(piece));
    }
  };
  const hasEnough = () => pieces.count > MAX_PIECES || shouldStop();
  return { pieces, complete: forEachPlacement(lexicon, grid, minLength, add, hasEnough) };
}

function playsOf(lexicon: Lexicon, grid: Grid, pieces: Pieces, cover: Cover): GridPlay[] {
  return cover.pieces
    .filter((piece) => pieces.words[piece] !== NO_WORD)
    .map((piece) => {
      const path = pieces.pathOf(piece);
      const word = lexicon.tileSet.spell(tilesAlong(grid, path));
      return { word, score: at(pieces.scores, piece), path };
    });
}

function gameOf(plays: GridPlay[], bound: number): PerfectGame {
  const score = totalScore(plays);
  return { score, bound, proven: score === bound, plays: plays.sort((a, b) => b.score - a.score) };
}

/** A bound that needs no words: every unused tile in a word of the length that pays best. */
function ceilingOf({ tileSet }: Lexicon, { tiles, used }: Grid, scoring: Scoring): number {
  const points = tiles.filter((_, cell) => !used[cell]).map((tile) => tileSet.points(tile));
  const totalAt = (length: number) =>
    Math.floor(sum(points.map((each) => scoreOf(scoring, each * length, length))) / length);
  return Math.max(...range(points.length).map((index) => totalAt(index + 1)));
}
