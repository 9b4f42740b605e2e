// What the review does differently for a game that was played elsewhere.

import * as v from 'valibot';
import type { Result } from '../../../../core/result.ts';
import { printable } from '../../../../core/text.ts';
import { aboutSchema } from '../../../../games/crossword/gcg/transcript.ts';
import { BUILT_IN_NAME, type Lexicon } from '../../../../lexicon/lexicon.ts';
import { formatLexiconNotice } from '../../../../play/lexicon-description.ts';
import type { GameRecord } from '../../../../play/record.ts';
import type { Subject } from '../../../review/game-review.ts';
import { loadDeclaredLexicon } from '../../../words/lexicons.ts';

export function loadImportLexicon({ lexicon, tileSet }: GameRecord): Promise<Result<Lexicon>> {
  // An English game that declares no lexicon is recorded under the built-in list's name.
  return loadDeclaredLexicon(lexicon === BUILT_IN_NAME ? undefined : lexicon, tileSet);
}

/** The file's title and description, and the list that judges it. */
export function AboutGame({ subject: { played, lexicon } }: { subject: Subject }) {
  const { record } = played;
  const { title, description } = v.parse(aboutSchema, record.deal);
  if (!title && !description && !lexicon) return null;
  return (
    <div class="about-game">
      {title && <h2>{printable(title)}</h2>}
      {description && <p class="soft">{description.split('\n').map(printable).join('\n')}</p>}
      {lexicon && <small class="soft">{formatLexiconNotice(lexicon, record.lexicon)}</small>}
    </div>
  );
}
