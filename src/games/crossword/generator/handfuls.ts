// The handfuls of tiles that a rack could lay, grouped by size, with what bounds their plays.

import { range } from '../../../core/lists.ts';
import { lowestBit } from '../../../core/typed-arrays.ts';
import { BLANK } from '../board.ts';
import { RACK_SIZE } from '../layout.ts';
import { type AnagramIndex, LETTER_KEYS } from './anagram-index.ts';
import { type RackTables, SIZES, SUBSET_COUNT, type Subset } from './rack-tables.ts';
import type { Worths } from './shortlist.ts';

export class HandfulGroup {
  readonly subsets = new Int32Array(SUBSET_COUNT);
  count = 0;
  /** The most points that one of them has. */
  topPoints = 0;
  /** The most that one's points and the worth of the other tiles come to. */
  topWorth = -Infinity;

  clear(): void {
    this.count = 0;
    this.topPoints = 0;
    this.topWorth = -Infinity;
  }

  add(subset: Subset, points: number, keptWorth: number): void {
    this.subsets[this.count++] = subset;
    if (points > this.topPoints) this.topPoints = points;
    if (points + keptWorth > this.topWorth) this.topWorth = points + keptWorth;
  }
}

export class Handfuls {
  /** By subset, its anagram key without the blanks. */
  readonly keys = new Int32Array(SUBSET_COUNT);
  readonly bySize = range(RACK_SIZE + 1).map(() => new HandfulGroup());
  /** Those that may be words by themselves. */
  readonly wordsBySize = range(RACK_SIZE + 1).map(() => new HandfulGroup());

  load(rack: RackTables, worths: Worths, indexes: readonly AnagramIndex[]): void {
    const { keys } = this;
    for (const group of this.bySize) group.clear();
    for (const group of this.wordsBySize) group.clear();
    for (let subset = 1; subset <= rack.all; subset++) {
      const tile = rack.tiles[lowestBit(subset)]!;
      keys[subset] = keys[subset & (subset - 1)]! + (tile === BLANK ? 0 : LETTER_KEYS[tile]!);
      if (!rack.isDistinct(subset)) continue;
      const size = SIZES[subset]!;
      const points = rack.totals[subset]!;
      const keptWorth = worths[rack.all ^ subset]!;
      this.bySize[size]!.add(subset, points, keptWorth);
      if (subset & rack.blanks || indexes[size]!.mayHold(keys[subset]!)) {
        this.wordsBySize[size]!.add(subset, points, keptWorth);
      }
    }
  }
}
