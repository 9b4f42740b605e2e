// The loss of each piece in play, being what its cells cost less what it scores, as prices move.
//
// Every pivot of the relaxation adds up a value over the cells of every piece, and that is where
// the solver spends most of its time. So the pieces' cells are first copied out as *quads*: four
// cells to an integer, a byte each, which are added up with no loop. Most pieces are one or two
// quads. The buffers are constants for the reason given in path-walk.ts.

import type { Pieces } from './pieces.ts';

/** A share or a rate this near to zero may be rounding error, so no pivot is based on it. */
export const TOLERANCE = 1e-6;
/** Ties make pivots stall, so each score is raised by a different amount, up to this. */
const MAX_NUDGE = 1e-3;
const NUDGE_STEPS = 2 ** 16;
const NUDGE_MULTIPLIER = 0x9e3779b1;

const QUAD_CELLS = 4;
const CELL_MASK = 0x7f;
/** A quad is padded with a cell that no grid has, whose price never moves. */
const EMPTY_QUAD = 0x7f7f7f7f;
/** The bit of a quad which says that the next is of the same piece. */
const CONTINUES = 1 << 31;
/** Only a freak of a grid has more quads. */
const USUAL_QUADS = 1 << 16;

/** By cell, with room for the padding: how fast its price falls in the current pivot. */
const speeds = new Float64Array(CELL_MASK + 1);

const buffersFor = (room: number) => ({
  quads: new Int32Array(room),
  /** By place in the list of pieces in play: its loss, and how fast that falls. */
  losses: new Float64Array(room),
  rates: new Float64Array(room),
});
/** As good as a constant, until a freak needs more room. */
const latest = { buffers: buffersFor(USUAL_QUADS) };

/** Starts to follow these pieces, from these prices. */
export function loadLosses(pieces: Pieces, inPlay: readonly number[], prices: Float64Array): void {
  const { cells, count, starts } = pieces;
  const room = Math.max(USUAL_QUADS, count + Math.floor(starts[count]! / QUAD_CELLS));
  if (room !== latest.buffers.quads.length) latest.buffers = buffersFor(room);
  const { quads, losses } = latest.buffers;
  let quadCount = 0;
  for (let place = 0; place < inPlay.length; place++) {
    const piece = inPlay[place]!;
    let cost = 0;
    for (let index = starts[piece]!, end = starts[piece + 1]!; index < end; ) {
      let quad = EMPTY_QUAD;
      for (const quadEnd = Math.min(index + QUAD_CELLS, end); index < quadEnd; index++) {
        quad = (quad << 8) | cells[index]!;
        cost += prices[cells[index]!]!;
      }
      quads[quadCount++] = index < end ? quad | CONTINUES : quad;
    }
    losses[place] = cost - nudgedScore(pieces, piece);
  }
}

/**
 * If the prices fall in this direction, the place of the first of `count` pieces to have no loss
 * left, or -1 if none gets there within the distance.
 */
export function firstToBreakEven(count: number, direction: Float64Array, distance: number): number {
  const { quads, losses, rates } = latest.buffers;
  speeds.set(direction);
  let first = -1;
  for (let place = 0, next = 0; place < count; place = (place + 1) | 0) {
    let rate = 0;
    let quad: number;
    do {
      quad = quads[next]!;
      next = (next + 1) | 0;
      rate +=
        speeds[quad & CELL_MASK]! +
        speeds[(quad >> 8) & CELL_MASK]! +
        speeds[(quad >> 16) & CELL_MASK]! +
        speeds[(quad >> 24) & CELL_MASK]!;
    } while (quad & CONTINUES);
    rates[place] = rate;
    if (losses[place]! < distance * rate && rate > TOLERANCE) {
      distance = Math.max(0, losses[place]!) / rate;
      first = place;
    }
  }
  return first;
}

/** How far the prices can move before this piece has no loss. */
export function distanceToBreakEven(place: number): number {
  const { losses, rates } = latest.buffers;
  return Math.max(0, losses[place]!) / rates[place]!;
}

/** Follows the prices along the direction last given to `firstToBreakEven`. */
export function moveLosses(count: number, distance: number): void {
  const { losses, rates } = latest.buffers;
  for (let place = 0; place < count; place = (place + 1) | 0) {
    losses[place]! -= distance * rates[place]!;
  }
}

export function nudgedScore({ scores }: Pieces, piece: number): number {
  const scrambled = Math.imul(Math.imul(piece + 1, piece + 1), NUDGE_MULTIPLIER) >>> 16;
  return scores[piece]! + (MAX_NUDGE * scrambled) / NUDGE_STEPS;
}
