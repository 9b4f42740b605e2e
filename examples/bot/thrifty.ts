import { type Bot, type CrosswordTypes, listPlays, type Placement } from 'tilewright';

/** About what a blank adds to later turns, in points. */
const WORTH_OF_BLANK = 25;

/** Makes the top-scoring play, but spends a blank only where it pays for itself. */
export const thrifty: Bot<CrosswordTypes> = {
  move({ board, rack }, { lexicon }) {
    const [best] = listPlays(lexicon.withoutOffensiveWords(), board, rack)
      .map(({ placement, score }) => ({ placement, worth: score - costOf(placement) }))
      .sort((a, b) => b.worth - a.worth);
    return best ? { kind: 'play', placement: best.placement } : { kind: 'pass' };
  },
};

function costOf(placement: Placement): number {
  return WORTH_OF_BLANK * placement.filter(({ blank }) => blank).length;
}
