// The end of a game for two. With the bag empty each player can tell the other's rack, so it is
// searched like chess: negamax with alpha–beta pruning, deeper and wider at each pass until the
// work runs out. The tree is kept between passes, with the best reply first and any bounds proved.
// A line that is cut short is played out as `expert` would. A pass that needed no such guess, and
// left out no move that mattered, is exact.

import { at, sum } from '../../../core/lists.ts';
import type { TileSet } from '../../../tiles/tile-set.ts';
import { type RackTile, rackPoints } from '../board.ts';
import { Lanes } from '../generator/lanes.ts';
import { type CrosswordView, MAX_SCORELESS_TURNS } from '../types.ts';
import { type Appraisal, type Appraiser, SWING } from './appraiser.ts';
import { type KnownPosition, Playout } from './playout.ts';

export interface Endgame {
  readonly appraisal: Appraisal;
  /** What the mover gains on the other player from here to the end. */
  readonly gain: number;
  /** Whether that is proved the most that can be forced. If not, it is an estimate. */
  readonly exact: boolean;
}

/** The plays tried one turn from the horizon, and how many times more for each further turn. */
const NARROWEST = 6;
const WIDENING = 3;
/** The first move is chosen from as many plays as if it were this much further from the horizon. */
const ROOT_REACH = 4;
/** Keeping a move takes about as long as this many of the generator's steps. */
const WORK_FOR_A_MOVE = 100;

/** A position. Its values are gains from there on, for the player to move. */
class Node {
  readonly rack: readonly RackTile[];
  readonly otherRack: readonly RackTile[];
  readonly scorelessTurns: number;
  /** The best so far first. */
  readonly branches: Branch[] = [];
  /** How many plays were asked for. If there are fewer, they are all there. */
  width = 0;
  plays = 0;
  atLeast = -Infinity;
  atMost = Infinity;
  guess: number | undefined;

  constructor(rack: readonly RackTile[], otherRack: readonly RackTile[], scorelessTurns: number) {
    this.rack = rack;
    this.otherRack = otherRack;
    this.scorelessTurns = scorelessTurns;
  }
}

interface Branch {
  readonly appraisal: Appraisal;
  next?: Node;
}

/** Searches until it is exact or has done `work`. Each rack holds a tile or more. */
export function solveEndgame(
  appraiser: Appraiser,
  start: Omit<KnownPosition, 'bag' | 'scores'>,
  work: number,
): Endgame {
  return new EndgameSearch(appraiser, start.lanes, work).solve(
    new Node(at(start.racks, 0), at(start.racks, 1), start.scorelessTurns),
  );
}

/** Whether the bag is empty between two players, so that the unseen tiles are the other's rack. */
export function isEndgameOfTwo({ rack, rackSizes, bagSize, unseen }: CrosswordView): boolean {
  const isAllKnown = bagSize === 0 && rack.length + unseen.length === sum(rackSizes);
  return isAllKnown && rackSizes.length === 2 && rack.length > 0 && unseen.length > 0;
}

/** What a move gains if it ends the game, or else null. `scorelessTurns` counts the move itself. */
export function gainOnEnding(
  tileSet: TileSet,
  { score, kept }: Pick<Appraisal, 'score' | 'kept'>,
  otherRack: readonly RackTile[],
  scorelessTurns: number,
): number | null {
  if (kept.length === 0) return score + SWING * rackPoints(tileSet, otherRack);
  if (scorelessTurns < MAX_SCORELESS_TURNS) return null;
  return rackPoints(tileSet, otherRack) - rackPoints(tileSet, kept);
}

class EndgameSearch {
  readonly #appraiser: Appraiser;
  readonly #playout: Playout;
  /** By turns from the root. */
  readonly #boards: Lanes[];
  #lastWork: number;
  /** How often a value has rested on a playout or on some of the moves. */
  #guesses = 0;

  constructor(appraiser: Appraiser, lanes: Lanes, work: number) {
    this.#appraiser = appraiser;
    this.#playout = new Playout(appraiser);
    this.#boards = [lanes];
    this.#lastWork = appraiser.generator.work + work;
  }

  solve(root: Node): Endgame {
    for (let depth = 1; ; depth++) {
      const gain = this.#search(root, 0, depth, -Infinity, Infinity);
      const exact = root.atLeast === root.atMost;
      if (exact || this.#isSpent())
        return { appraisal: at(root.branches, 0).appraisal, gain, exact };
    }
  }

  #search(node: Node, ply: number, depth: number, alpha: number, beta: number): number {
    if (node.atLeast >= beta || node.atLeast === node.atMost) return node.atLeast;
    if (node.atMost <= alpha) return node.atMost;
    if (depth === 0) return this.#guess(node, ply);

    const guessesBefore = this.#guesses;
    this.#widen(node, ply, NARROWEST * WIDENING ** (depth - 1 + (ply === 0 ? ROOT_REACH : 0)));
    const best = this.#searchBranches(node, ply, depth, alpha, beta);
    if (best < beta && node.plays === node.width) this.#guesses++;
    if (this.#guesses === guessesBefore) {
      if (best > alpha) node.atLeast = best;
      if (best < beta) node.atMost = best;
    }
    return best;
  }

  #searchBranches(node: Node, ply: number, depth: number, alpha: number, beta: number): number {
    const { branches } = node;
    let best = -Infinity;
    for (let place = 0; place < branches.length && best < beta; place++) {
      const branch = at(branches, place);
      const gain = this.#follow(node, branch, ply, depth, Math.max(alpha, best), beta);
      // A line that the work ran out in may not have met its best reply, so it displaces no other.
      if (this.#isSpent()) {
        this.#guesses++;
        return place === 0 ? gain : best;
      }
      if (gain <= best) continue;
      best = gain;
      if (gain > alpha) branches.unshift(...branches.splice(place, 1));
    }
    return best;
  }

  #follow(
    node: Node,
    branch: Branch,
    ply: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    const { placement, score, kept } = branch.appraisal;
    const scorelessTurns = score === 0 ? this.#afterScoreless(node) : 0;
    const { tileSet } = this.#appraiser.generator.lexicon;
    const last = gainOnEnding(tileSet, branch.appraisal, node.otherRack, scorelessTurns);
    if (last !== null) return last;

    const board = at(this.#boards, ply);
    (this.#boards[ply + 1] ??= new Lanes(board.lexicon)).copy(board).place(placement);
    this.#lastWork -= WORK_FOR_A_MOVE;
    branch.next ??= new Node(node.otherRack, kept, scorelessTurns);
    return score - this.#search(branch.next, ply + 1, depth - 1, score - beta, score - alpha);
  }

  /**
   * Where every play scores, a player who passes and is passed back to has nothing new to choose
   * from. So the count may leap ahead to let the second pass end the game, with the same result.
   */
  #afterScoreless({ rack, otherRack, scorelessTurns }: Node): number {
    const mustScore = [...rack, ...otherRack].every((tile) => this.#points([tile]) > 0);
    return Math.max(scorelessTurns + 1, mustScore ? MAX_SCORELESS_TURNS - 1 : 0);
  }

  /** Adds the next best plays, up to `width` in all. The first time, it adds the pass too. */
  #widen(node: Node, ply: number, width: number): void {
    if (node.width >= width || node.plays < node.width) return;
    const outlook = { bagSize: 0, unseen: node.otherRack };
    const plays = this.#appraiser
      .rank(at(this.#boards, ply), node.rack, outlook, width)
      .filter(({ placement }) => placement.length > 0);
    for (const appraisal of plays.slice(node.plays)) node.branches.push({ appraisal });
    if (node.width === 0)
      node.branches.push({ appraisal: this.#appraiser.pass(node.rack, outlook) });
    this.#lastWork -= WORK_FOR_A_MOVE * plays.length;
    node.width = width;
    node.plays = plays.length;
  }

  #guess(node: Node, ply: number): number {
    this.#guesses++;
    if (node.guess !== undefined) return node.guess;
    const playout = this.#playout;
    const { rack, otherRack, scorelessTurns } = node;
    playout.begin({
      lanes: at(this.#boards, ply),
      racks: [rack, otherRack],
      bag: [],
      scores: [0, 0],
      scorelessTurns,
    });
    playout.finish();
    return (node.guess = at(playout.scores, 0) - at(playout.scores, 1));
  }

  #isSpent(): boolean {
    return this.#appraiser.generator.work > this.#lastWork;
  }

  #points(tiles: readonly RackTile[]): number {
    return rackPoints(this.#appraiser.generator.lexicon.tileSet, tiles);
  }
}
