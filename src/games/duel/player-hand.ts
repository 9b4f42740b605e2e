import { highest, without } from '../../core/lists.ts';
import { unwrap } from '../../core/result.ts';
import { findAnagrams } from '../../lexicon/anagrams.ts';
import { refuseRackWord } from '../../play/rack-rules.ts';
import { TileBag } from '../../tiles/tile-bag.ts';
import type { Tile, TileSet } from '../../tiles/tile-set.ts';
import type { ScoreJudge } from './score-judge.ts';

export const HAND_SIZE = 7;

/** A duellist's tiles, in the order that they were drawn. */
export class PlayerHand {
  readonly #judge: ScoreJudge;
  #tiles: readonly Tile[];

  /**
   * Holds the given letters or tiles, or draws seven from a bag. Throws a `RefusalError` for a
   * letter that the tile set lacks.
   */
  constructor(
    judge: ScoreJudge,
    tiles: string | readonly Tile[] | TileBag = new TileBag(judge.lexicon.tileSet),
  ) {
    this.#judge = judge;
    if (typeof tiles === 'string') this.#tiles = unwrap(this.#tileSet.readTiles(tiles));
    else this.#tiles = tiles instanceof TileBag ? tiles.draw(HAND_SIZE) : [...tiles];
  }

  get tiles(): readonly Tile[] {
    return this.#tiles;
  }

  /** Gives up the first tile for each of the word's letters. False, with no change, if one is missing. */
  play(word: string | readonly Tile[]): boolean {
    const tiles = typeof word === 'string' ? this.#tileSet.readWord(word) : word;
    const kept = tiles && without(this.#tiles, tiles);
    if (kept) this.#tiles = kept;
    return kept !== null;
  }

  /** Takes one tile, which goes last. False if the bag is empty. */
  draw(bag: TileBag): boolean {
    const drawn = bag.draw();
    this.#tiles = [...this.#tiles, ...drawn];
    return drawn.length > 0;
  }

  /** Whether it is a word of two letters or more that these tiles spell, counting repeats. */
  isPlayable(word: string): boolean {
    const tiles = this.#tileSet.readWord(word) ?? [];
    return this.#judge.lexicon.has(tiles) && !refuseRackWord(this.#tileSet, this.#tiles, tiles);
  }

  /** Every playable word, in upper case and alphabetical order. */
  getPlayables(): string[] {
    return findAnagrams(this.#judge.lexicon, this.#tiles).map((word) => this.#tileSet.spell(word));
  }

  /** The top-scoring word, the first in alphabetical order on a tie, or null if there is none. */
  getBest(): [word: string, score: number] | null {
    const best = highest(this.getPlayables(), (word) => this.#judge.scoreWord(word));
    return best === null ? null : [best, this.#judge.scoreWord(best)];
  }

  copy(): PlayerHand {
    return new PlayerHand(this.#judge, this.#tiles);
  }

  toString(): string {
    return this.#tileSet.writeTiles(this.#tiles);
  }

  get #tileSet(): TileSet {
    return this.#judge.lexicon.tileSet;
  }
}
