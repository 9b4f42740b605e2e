// Keeps offensive words out of a review. An estimate ignores them. A proven optimum stays exact, and
// is flagged where it needs one. A word that was played in the game is never flagged.

import { at } from '../core/lists.ts';
import { unwrap } from '../core/result.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { Assessment, GameTypes, Ideal, OffensiveFlags, Seat } from './game.ts';
import { splitVerb } from './notation.ts';
import { chanceAt } from './record.ts';
import type { Replay } from './replay.ts';

export class ReviewFilter<T extends GameTypes> {
  readonly #replay: Replay<T>;
  readonly #completeLexicon: Lexicon;
  /** Keeps `#playedWords`, or the coach would treat a play that formed one as a phony. */
  readonly #filteredLexicon: Lexicon;
  /** The legal offensive words that the record's moves formed. */
  readonly #playedWords: ReadonlySet<string>;

  constructor(replay: Replay<T>, lexicon: Lexicon) {
    this.#replay = replay;
    this.#completeLexicon = lexicon;
    const playedWords = replay.record.moves.flatMap((entry, index) => {
      if ('ruling' in entry) return [];
      const move = unwrap(replay.game.readMove(at(replay.states, index), entry.move));
      return this.#getWords(index, move).filter(
        (word) => lexicon.isOffensive(word) && lexicon.has(word),
      );
    });
    this.#playedWords = new Set(playedWords);
    this.#filteredLexicon = lexicon
      .withoutOffensiveWords()
      .amended(playedWords.map((word) => ({ word, allowed: true })));
  }

  /** Returns the coach's assessment of `move`, made by `seat` in the replay's state at `index`. */
  assessMove(index: number, seat: Seat, move: T['move']): Assessment<T> & OffensiveFlags {
    const { game, record, states } = this.#replay;
    const view = game.view(at(states, index), seat);
    // The coach gets a bot's random numbers, so that it never faults the expert by chance.
    const assess = (lexicon: Lexicon, candidate: T['move']) =>
      game.coach.assess(view, candidate, { lexicon, random: chanceAt(record, index, 'bot') });

    const filtered = assess(this.#filteredLexicon, move);
    if (!filtered.exact || this.#filteredLexicon === this.#completeLexicon) return filtered;
    const complete = assess(this.#completeLexicon, move);
    if (!this.#getWords(index, complete.best).some((word) => this.#isFlagged(word)))
      return complete;
    const isTie = assess(this.#completeLexicon, filtered.best).cost === 0;
    return isTie ? { ...complete, best: filtered.best } : { ...complete, offensive: true };
  }

  /** Returns `ideal` with the `offensive` flag set on the moves that need it. */
  flagIdeal(ideal: Ideal): Ideal {
    const moves = ideal.moves.map((each) =>
      this.#isFlagged(splitVerb(each.move)[1] ?? '') ? { ...each, offensive: true as const } : each,
    );
    return { ...ideal, moves };
  }

  #isFlagged(word: string): boolean {
    return this.#completeLexicon.isOffensive(word) && !this.#playedWords.has(word);
  }

  #getWords(index: number, move: T['move']): string[] {
    const { game, record, states } = this.#replay;
    const state = at(states, index);
    const words = game.getSpelledWords?.(state, move) ?? game.wordsFormed(state, move);
    return words.map((tiles) => record.tileSet.spell(tiles));
  }
}

/** Returns one asterisk for each letter of `word`. */
export function maskWord(word: string): string {
  return '*'.repeat(word.replace(/\P{L}/gu, '').length);
}

/**
 * Masks a play's notation, in which every game puts the word second: `play ****` or `8D ****`.
 * A Grid path is dropped, because it spells the word.
 */
export function maskMove(notation: string): string {
  const [prefix = '', word = ''] = notation.split(' ');
  return `${prefix} ${maskWord(word)}`;
}
