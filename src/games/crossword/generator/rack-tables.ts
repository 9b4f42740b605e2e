// A rack has so few subsets that what a search asks about one can be looked up.

import { lowestBit } from '../../../core/typed-arrays.ts';
import type { Tile, TileSet } from '../../../tiles/tile-set.ts';
import { MAX_LETTERS } from '../../../tiles/tile-set-schema.ts';
import { BLANK, type RackTile } from '../board.ts';
import { RACK_SIZE } from '../layout.ts';
import { ANY_LETTER } from './lanes.ts';

/** Some of a rack's tiles: one bit for each place in `RackTables.tiles`. */
export type Subset = number;

export const SUBSET_COUNT = 1 << RACK_SIZE;
/** By subset, how many tiles it has. */
export const SIZES = new Int32Array(SUBSET_COUNT);
for (let subset = 1; subset < SUBSET_COUNT; subset++)
  SIZES[subset] = SIZES[subset >> 1]! + (subset & 1);

export class RackTables {
  /** By letter. */
  readonly points: Int32Array;
  /** The highest points first, like letters together, and the blanks last. */
  readonly tiles: RackTile[] = [];
  /** By letter, the tiles that show it. */
  readonly copies = new Int32Array(MAX_LETTERS);
  /** By subset, a mask of the letters that it can lay. */
  readonly playable = new Int32Array(SUBSET_COUNT);
  /** By subset, its tiles' points. */
  readonly totals = new Int32Array(SUBSET_COUNT);
  /** By subset, the points of its best tile. */
  readonly topPoints = new Int32Array(SUBSET_COUNT);
  all: Subset = 0;
  blanks: Subset = 0;

  constructor(tileSet: TileSet) {
    this.points = Int32Array.from(tileSet.letters, ({ points }) => points);
  }

  load(rack: readonly RackTile[]): this {
    if (rack.length > RACK_SIZE) throw new RangeError(`A rack holds ${RACK_SIZE} tiles at most.`);
    const { tiles, copies, playable, totals, topPoints } = this;
    tiles.length = 0;
    for (const tile of rack) this.#insert(tile);
    copies.fill(0);
    this.all = (1 << tiles.length) - 1;
    this.blanks = 0;
    for (let place = 0; place < tiles.length; place++) {
      const tile = tiles[place]!;
      const bit = 1 << place;
      if (tile === BLANK) this.blanks |= bit;
      else copies[tile]! |= bit;
      const letters = tile === BLANK ? ANY_LETTER : 1 << tile;
      const points = this.pointsOf(tile);
      for (let rest = 0; rest < bit; rest++) {
        playable[bit | rest] = playable[rest]! | letters;
        totals[bit | rest] = totals[rest]! + points;
        topPoints[bit | rest] = Math.max(topPoints[rest]!, points);
      }
    }
    return this;
  }

  /** What is left after laying a letter, with a blank only if the letter has run out. */
  spend(subset: Subset, letter: Tile): Subset {
    const able = subset & (this.copies[letter]! | this.blanks);
    return subset ^ (able & -able);
  }

  /** The tiles that can lay any of a mask of letters. */
  tilesAmong(letters: number): Subset {
    const { all, blanks } = this;
    if (letters === ANY_LETTER) return all;
    let tiles = letters === 0 ? 0 : blanks;
    for (let rest = letters & this.playable[all ^ blanks]!; rest !== 0; rest &= rest - 1) {
      tiles |= this.copies[lowestBit(rest)]!;
    }
    return tiles;
  }

  /** Of the subsets that hold the same letters, this is true of just one. */
  isDistinct(subset: Subset): boolean {
    for (let gaps = subset & ~(subset << 1) & ~1; gaps !== 0; gaps &= gaps - 1) {
      const place = lowestBit(gaps);
      if (this.tiles[place] === this.tiles[place - 1]) return false;
    }
    return true;
  }

  tilesOf(subset: Subset): RackTile[] {
    const tiles: RackTile[] = [];
    for (let rest = subset; rest !== 0; rest &= rest - 1) tiles.push(this.tiles[lowestBit(rest)]!);
    return tiles;
  }

  pointsOf(tile: RackTile): number {
    return tile === BLANK ? 0 : this.points[tile]!;
  }

  #insert(tile: RackTile): void {
    const { tiles } = this;
    let place = tiles.length;
    for (; place > 0 && this.#order(tiles[place - 1]!) < this.#order(tile); place--) {
      tiles[place] = tiles[place - 1]!;
    }
    tiles[place] = tile;
  }

  #order(tile: RackTile): number {
    return this.pointsOf(tile) * MAX_LETTERS + tile;
  }
}
