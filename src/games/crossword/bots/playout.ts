// A game played out at speed with every tile known, for simulation and training. Its moves come
// from the generator, so it checks nothing and keeps no history.

import { without } from '../../../core/lists.ts';
import type { Seat } from '../../../play/game.ts';
import { type RackTile, rackPoints } from '../board.ts';
import { Lanes } from '../generator/lanes.ts';
import { RACK_SIZE } from '../layout.ts';
import { MAX_SCORELESS_TURNS } from '../types.ts';
import type { Appraisal, Appraiser, Outlook } from './appraiser.ts';

/** A position with no tile hidden. The first seat is to move. */
export interface KnownPosition {
  readonly lanes: Lanes;
  readonly racks: readonly (readonly RackTile[])[];
  /** In drawing order. */
  readonly bag: readonly RackTile[];
  readonly scores: readonly number[];
  readonly scorelessTurns: number;
}

export class Playout {
  readonly lanes: Lanes;
  racks: (readonly RackTile[])[] = [];
  bag: RackTile[] = [];
  scores: number[] = [];
  /** Null once the game is over. */
  turn: Seat | null = null;
  #scorelessTurns = 0;
  readonly #appraiser: Appraiser;

  constructor(appraiser: Appraiser) {
    this.#appraiser = appraiser;
    this.lanes = new Lanes(appraiser.generator.lexicon);
  }

  begin({ lanes, racks, bag, scores, scorelessTurns }: KnownPosition): void {
    this.lanes.copy(lanes);
    this.racks = [...racks];
    this.bag = [...bag];
    this.scores = [...scores];
    this.turn = 0;
    this.#scorelessTurns = scorelessTurns;
  }

  /** What `expert` would do. */
  best(seat: Seat): Appraisal {
    return this.#appraiser.best(this.lanes, this.racks[seat]!, this.outlook(seat));
  }

  play(seat: Seat, { placement, score, kept }: Appraisal): void {
    const before = this.racks[seat]!;
    const rack = [...kept, ...this.bag.splice(0, RACK_SIZE - kept.length)];
    if (placement.length === 0) this.bag.push(...(without(before, kept) ?? []));
    this.lanes.place(placement);
    this.racks[seat] = rack;
    this.scores[seat]! += score;
    this.#scorelessTurns = score === 0 ? this.#scorelessTurns + 1 : 0;
    this.turn = (seat + 1) % this.racks.length;
    if (rack.length === 0) this.scores[seat]! += this.#points(this.outlook(seat).unseen);
    if (rack.length === 0 || this.#scorelessTurns >= MAX_SCORELESS_TURNS) this.#end();
  }

  /** Plays to the end as `expert` would. */
  finish(): void {
    while (this.turn !== null) this.play(this.turn, this.best(this.turn));
  }

  outlook(seat: Seat): Outlook {
    const { bag, racks } = this;
    return { bagSize: bag.length, unseen: bag.concat(...racks.toSpliced(seat, 1)) };
  }

  #end(): void {
    this.scores = this.scores.map((score, seat) => score - this.#points(this.racks[seat]!));
    this.turn = null;
  }

  #points(tiles: readonly RackTile[]): number {
    return rackPoints(this.lanes.lexicon.tileSet, tiles);
  }
}
