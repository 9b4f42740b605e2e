// Every legal play of a rack. A play is a distinct set of tiles on squares, so a blank's letter and
// square set it apart, and on an empty board each word counts in both directions.

import type { Lexicon } from '../../../lexicon/lexicon.ts';
import type { CrosswordBoard, RackTile } from '../board.ts';
import { MoveGenerator } from './move-generator.ts';
import { SUBSET_COUNT } from './rack-tables.ts';
import type { Collector } from './scorer.ts';
import { type FoundPlay, Shortlist } from './shortlist.ts';

export interface PlayCount {
  readonly count: number;
  /** 0 if there is no play. */
  readonly topScore: number;
}

class Counter implements Collector {
  count = 0;
  topScore = 0;

  add(score: number): void {
    this.count++;
    if (score > this.topScore) this.topScore = score;
  }
}

/** Generates and scores every play, without keeping any. */
export function countPlays(
  lexicon: Lexicon,
  board: CrosswordBoard,
  rack: readonly RackTile[],
): PlayCount {
  const counter = new Counter();
  generate(lexicon, board, rack, counter);
  return { count: counter.count, topScore: counter.topScore };
}

/** Every play, the highest score first. */
export function listPlays(
  lexicon: Lexicon,
  board: CrosswordBoard,
  rack: readonly RackTile[],
): FoundPlay[] {
  const plays: FoundPlay[] = [];
  generate(lexicon, board, rack, {
    add: (score, draft) =>
      plays.push({ placement: draft.placement(), score, length: draft.length }),
  });
  return plays.sort((a, b) => b.score - a.score);
}

/** The first `most` of `listPlays`, without keeping the rest. */
export function topPlays(
  lexicon: Lexicon,
  board: CrosswordBoard,
  rack: readonly RackTile[],
  most: number,
): FoundPlay[] {
  // With no worth in keeping a blank, bounds rule out too little to beat the walk.
  const shortlist = new Shortlist(new Float64Array(SUBSET_COUNT), most);
  generate(lexicon, board, rack, shortlist);
  return shortlist.choices;
}

function generate(
  lexicon: Lexicon,
  board: CrosswordBoard,
  rack: readonly RackTile[],
  collector: Collector,
): void {
  const generator = MoveGenerator.of(lexicon);
  generator.rack.load(rack);
  generator.all(generator.scratch.load(board), collector);
}
