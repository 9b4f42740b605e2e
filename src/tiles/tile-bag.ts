import { freshSeed, Random } from './random.ts';
import type { Tile, TileSet } from './tile-set.ts';
import { english } from './tile-sets.ts';

/** The bag that every game draws from. */
export class TileBag {
  readonly tileSet: TileSet;
  #tiles: readonly Tile[];

  /** A full bag shuffled by a seed or a `Random`, or exactly the given tiles in drawing order. */
  constructor(tileSet: TileSet = english, order: string | Random | readonly Tile[] = freshSeed()) {
    this.tileSet = tileSet;
    const source = typeof order === 'string' ? new Random(order) : order;
    this.#tiles = source instanceof Random ? source.shuffled(tileSet.allTiles()) : [...source];
  }

  get remaining(): number {
    return this.#tiles.length;
  }

  /** The tiles left, in drawing order. No player may see this. */
  get tiles(): readonly Tile[] {
    return this.#tiles;
  }

  /** Takes out up to `count` tiles. */
  draw(count = 1): Tile[] {
    const drawn = this.#tiles.slice(0, Math.max(count, 0));
    this.#tiles = this.#tiles.slice(drawn.length);
    return drawn;
  }

  /** Returns tiles to the bottom of the bag. */
  putBack(tiles: readonly Tile[]): void {
    this.#tiles = [...this.#tiles, ...tiles];
  }

  copy(): TileBag {
    return new TileBag(this.tileSet, this.#tiles);
  }
}
