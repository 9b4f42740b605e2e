// What a play is worth to its player, where no solver can say for certain.
//
// Against others on a fixed grid, it is the lead that the play gives once everyone has gone on
// taking the top-scoring word to the end. Where tiles fall, it is the play and the best play after
// it, over a few guesses at the bag.

import { at, range, sum } from '../../core/lists.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Supplies } from '../../play/game.ts';
import { unseenTiles } from '../../play/unseen.ts';
import type { Tile } from '../../tiles/tile-set.ts';
import { forEachPlacement } from './finder.ts';
import type { Grid } from './grid.ts';
import { type GridPlay, layoutAfter } from './rules.ts';
import { type Scoring, scoreOf } from './scoring.ts';
import { type CellSet, cellSetOf, cellsIn } from './solver/cell-set.ts';
import type { GridView } from './view.ts';

const BAGS_GUESSED = 6;
/** Where tiles fall, a tile that is not played now is likely to go into a word this long. */
const USUAL_LENGTH = 5;

/** The worth of a play, in points. Null is a pass. */
export type Worth = (play: GridPlay | null) => number;

export function worthOfPlays(view: GridView, supplies: Supplies): Worth {
  if (view.options.afterWord === 'keep') return (play) => play?.score ?? 0;
  if (view.options.afterWord === 'refill') return worthWithRefill(view, supplies);
  return leadAtTheEnd(view, supplies.lexicon);
}

interface Placement extends CellSet {
  readonly score: number;
  /** What it scores over what its tiles would in a word of the usual length. */
  readonly gain: number;
}

function placementsOn(lexicon: Lexicon, { options }: GridView, grid: Grid): Placement[] {
  const placements: Placement[] = [];
  const points = grid.tiles.map((tile) => lexicon.tileSet.points(tile));
  forEachPlacement(lexicon, grid, options.minLength, (_, low, high) => {
    placements.push(placementOf(options.scoring, points, { low, high }));
  });
  return placements;
}

function placementOf(
  scoring: Scoring,
  points: readonly number[],
  { low, high }: CellSet,
): Placement {
  const cells = cellsIn({ low, high });
  const total = cells.reduce((sofar, cell) => sofar + at(points, cell), 0);
  const score = scoreOf(scoring, total, cells.length);
  const share = cells.length / USUAL_LENGTH;
  return { low, high, score, gain: score - share * scoreOf(scoring, total / share, USUAL_LENGTH) };
}

function leadAtTheEnd(view: GridView, lexicon: Lexicon): Worth {
  const seats = view.scores.length;
  const bestFirst = placementsOn(lexicon, view, view.grid).sort((a, b) => b.score - a.score);
  return (play) => {
    let { low, high } = cellSetOf(play?.path ?? []);
    let lead = play?.score ?? 0;
    let turn = 0;
    for (const next of bestFirst) {
      if ((next.low & low) | (next.high & high)) continue;
      low |= next.low;
      high |= next.high;
      lead += ++turn % seats === 0 ? next.score : -next.score / (seats - 1);
    }
    return lead;
  };
}

/** The tiles not yet seen on this grid, in any order. */
export function guessBag(view: GridView, { lexicon: { tileSet }, random }: Supplies): Tile[] {
  const { grid, bagSize, plays, round } = view;
  const played = plays.flatMap(
    (play) => (play.round === round && tileSet.readWord(play.word)) || [],
  );
  const standing = grid.tiles.filter((_, cell) => !grid.used[cell]);
  return random.shuffled(unseenTiles(tileSet, [...standing, ...played], bagSize)).slice(0, bagSize);
}

function worthWithRefill(view: GridView, supplies: Supplies): Worth {
  const { options, grid, bagSize, scores } = view;
  const { lexicon } = supplies;
  const { tileSet } = lexicon;
  const bags = range(bagSize > 0 ? BAGS_GUESSED : 1).map(() => guessBag(view, supplies));
  const points = grid.tiles.map((tile) => tileSet.points(tile));
  const isAlone = scores.length === 1;

  /** Alone, the player has the next word too, and tiles are what is scarce. Otherwise a rival does. */
  const followUp = (after: Grid) => {
    const next = placementsOn(lexicon, view, after);
    if (isAlone) return next.reduce((top, { gain }) => Math.max(top, gain), 0);
    return -next.reduce((top, { score }) => Math.max(top, score), 0) / (scores.length - 1);
  };
  return (play) => {
    if (play === null && isAlone) return -Infinity;
    const path = play?.path ?? [];
    const now =
      play && isAlone
        ? placementOf(options.scoring, points, cellSetOf(path)).gain
        : (play?.score ?? 0);
    return (
      now +
      sum(bags.map((bag) => followUp(layoutAfter(options, { grid, bag }, path).grid))) / bags.length
    );
  };
}
