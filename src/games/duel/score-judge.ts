import { sum } from '../../core/lists.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';

/** Knows which words count in a duel, and what they score. */
export class ScoreJudge {
  readonly lexicon: Lexicon;
  /** Each upper-case letter's points. */
  readonly scoreDict = new Map<string, number>();

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
    this.loadScoreDict();
  }

  /** Fills `scoreDict` from the lexicon's tile set. */
  loadScoreDict(): void {
    this.scoreDict.clear();
    for (const { face, points } of this.lexicon.tileSet.letters) this.scoreDict.set(face, points);
  }

  /** The sum of the letters' points, in any case. Text that the tiles cannot spell scores 0. */
  scoreWord(word: string): number {
    const { tileSet } = this.lexicon;
    const tiles = tileSet.readWord(word) ?? [];
    return sum(tiles.map((tile) => this.scoreDict.get(tileSet.face(tile)) ?? 0));
  }
}
