import type { Lexicon } from '../../lexicon/lexicon.ts';
import { type Candidate, familiarAmong } from '../../play/levels.ts';
import { countWords, findWords, hasWord } from './finder.ts';
import { type GridPlay, playAlong } from './rules.ts';
import type { GridView } from './view.ts';

/** As much of a view as says which words can be played. */
export type Position = Pick<GridView, 'options' | 'grid' | 'plays' | 'round'>;

export interface GridWord extends GridPlay, Candidate {}

/** Every word that could be played now, in alphabetical order, each on one of its paths. */
export function wordsLeft(lexicon: Lexicon, position: Position): GridWord[] {
  const spent = new Set(spentWords(position));
  const words = findWords(lexicon, position.grid, position.options.minLength).map(
    ({ number, path }) => {
      const { word, score } = playAlong(lexicon.tileSet, position, path);
      return { word, score, path, length: path.length, familiar: lexicon.familiar.has(number) };
    },
  );
  return words.filter(({ word }) => !spent.has(word));
}

export function hasWordLeft(lexicon: Lexicon, position: Position): boolean {
  const { grid, options } = position;
  const spent = spentWords(position).length;
  if (spent === 0) return hasWord(lexicon, grid, options.minLength);
  // Counting is far quicker than listing, but a word that was played may since have left the list.
  return (
    countWords(lexicon, grid, options.minLength) > spent || wordsLeft(lexicon, position).length > 0
  );
}

/** Without one, a game drags on, and its player is told that they may as well finish. */
export function hasFamiliarWordLeft(lexicon: Lexicon, position: Position): boolean {
  return findFamiliarWords(lexicon, position).length > 0;
}

/** Returns the playable words that are familiar and not offensive, in alphabetical order. */
export function findFamiliarWords(lexicon: Lexicon, position: Position): GridWord[] {
  return familiarAmong(wordsLeft(lexicon, position)).filter(
    ({ word }) => !lexicon.isOffensive(word),
  );
}

/** A grid before anyone has played on it. */
export function untouched({ options, grid }: Pick<Position, 'options' | 'grid'>): Position {
  return { options, grid, plays: [], round: 0 };
}

/** The words that may not be played again on this grid. */
function spentWords({ options, plays, round }: Position): string[] {
  if (options.afterWord !== 'keep') return [];
  return plays.filter((play) => play.round === round).map(({ word }) => word);
}
