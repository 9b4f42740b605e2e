// Checks that a word list can be played in a room, before anyone is invited to it.

import { type Refusal, refuse, unwrap } from '../core/result.ts';
import { counted } from '../core/text.ts';
import { gameCalled } from '../games/catalogue.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { tilesLacking } from '../play/rack-rules.ts';
import { readRecord } from '../play/record.ts';
import { Session } from '../play/session.ts';
import type { Plan } from './plan.ts';

const NO_WORD_IN_DEAL = refuse(
  'bad-word-list',
  'Too few words of that list fit this game. Choose another list, or other options.',
);

/** Returns an error if no word of `lexicon` could be played in the game of `plan`, or else null. */
export function validateLexicon(lexicon: Lexicon, plan: Plan): Refusal | null {
  if (lexicon.size === 0) {
    return refuse('bad-word-list', 'The tiles can spell no word of that list.');
  }
  const constraints = unwrap(gameCalled(plan.game)).getWordConstraints?.(
    plan.options,
    lexicon.tileSet,
  );
  if (!constraints) return null;
  const { minLength, maxLength, maxMissingTiles } = constraints;
  const bag = lexicon.tileSet.allTiles();
  for (let index = 0; index < lexicon.size; index++) {
    const word = lexicon.wordNumbered(index);
    if (word.length < minLength || word.length > maxLength) continue;
    if (tilesLacking(bag, word).length <= maxMissingTiles) return null;
  }
  const lengths = `${minLength < maxLength ? `${minLength} to ` : ''}${counted(maxLength, 'letter')}`;
  return refuse(
    'bad-word-list',
    `That list has no word of ${lengths} that this game’s tiles can make. Choose another list, or another game.`,
  );
}

/**
 * Returns an error if the game in `recordText` is over before its first move, or else null. The grid
 * generator samples a long list, so it can miss the few words that `validateLexicon` found.
 */
export function validateDeal(lexicon: Lexicon, recordText: string): Refusal | null {
  const record = unwrap(readRecord(recordText));
  const session = unwrap(Session.resume(unwrap(gameCalled(record.game)), record, lexicon));
  return session.isOver ? NO_WORD_IN_DEAL : null;
}
