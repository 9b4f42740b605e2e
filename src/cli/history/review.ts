import { counted } from '../../core/text.ts';
import { crosswordTurns, isCrossword } from '../../games/crossword/analysis.ts';
import { crosswordTranscript } from '../../games/crossword/gcg/transcript.ts';
import { Lexicon } from '../../lexicon/lexicon.ts';
import {
  formatLexiconNotice,
  getLexiconFields,
  isFallback,
} from '../../play/lexicon-description.ts';
import { lexiconFor, type Replay, summaryOf } from '../../play/replay.ts';
import { type ReviewOptions, review } from '../../play/review.ts';
import { fail } from '../failure.ts';
import { type JsonFlag, notice, paint, say, toJson } from '../output.ts';
import { resolveDeclaredLexicon } from '../storage/game-lexicons.ts';
import { withOwnWords } from '../storage/own-words.ts';
import { gamesOn } from '../storage/saved-games.ts';
import { chooseListFor } from '../words/choose.ts';
import { tell } from '../wrapping.ts';
import { CrosswordReview } from './crossword-review.ts';
import { type GameFileFlags, openGameFile } from './game-file.ts';
import { drawReview, MASK_NOTE } from './review-drawing.ts';

export interface ReviewFlags extends JsonFlag, GameFileFlags, ReviewOptions {
  readonly words?: string;
  readonly turn?: number;
}

export async function showReview(file: string | undefined, flags: ReviewFlags): Promise<void> {
  const opened = file === undefined ? null : await openGameFile(file, flags);
  const played = opened?.played ?? (await lastFinished());
  const warnings = [...(opened?.warnings ?? [])];
  const lexicon = lexiconFor(played, await listFor(played, flags, warnings));
  if (flags.turn !== undefined) checkTurn(played, flags.turn);
  const found = review(played, lexicon, { showOffensive: flags.showOffensive });
  const crossword = isCrossword(played)
    ? new CrosswordReview(played, found.turns, lexicon, flags.turn)
    : null;
  if (flags.turn === undefined) warnings.push(...found.warnings);
  if (flags.json) {
    const turns = crossword?.turns ?? found.turns;
    say(
      toJson({
        game: played.game.id,
        ...summaryOf(played),
        ...found,
        ...getLexiconFields(lexicon),
        turns,
        warnings,
      }),
    );
    return;
  }
  if (lexicon.size > 0) tell(paint.dim(formatLexiconNotice(lexicon)));
  if (crossword && flags.turn !== undefined) say(...crossword.drawCloseUp());
  else tell((await drawReview(played, found, crossword?.draw())).join('\n'));
  if (flags.turn !== undefined && found.turns[flags.turn - 1]?.masked) notice(MASK_NOTE);
  // Last, or a long review would push them off the screen.
  warnings.forEach(notice);
}

function checkTurn(played: Replay, turn: number): void {
  if (!isCrossword(played)) fail('Give --turn only with a crossword.');
  const turns = crosswordTurns(played).length;
  if (turn > turns) fail(`There is no turn ${turn}: the game has ${counted(turns, 'turn')}.`);
}

async function lastFinished(): Promise<Replay> {
  for await (const { played } of gamesOn('finished')) return played;
  fail('There is no finished game to review. Play one, or name the file of a record.');
}

async function listFor(
  { game, record }: Replay,
  { words }: ReviewFlags,
  warnings: string[],
): Promise<Lexicon> {
  const { tileSet } = record;
  if (!game.judgesWords) return Lexicon.fromWords([], { tileSet });
  if (words !== undefined) return withOwnWords(await chooseListFor(words, tileSet));
  const lexicon = await resolveDeclaredLexicon({ lexiconName: record.lexicon, tileSet });
  if (lexicon.ok) {
    if (isFallback(lexicon.value, record.lexicon)) {
      warnings.push(formatLexiconNotice(lexicon.value, record.lexicon));
    }
    return lexicon.value;
  }
  if (game !== crosswordTranscript) fail(lexicon.message);
  // A GCG file can still have its scores checked.
  warnings.push(`${lexicon.message} Without one, no move is judged.`);
  return Lexicon.fromWords([], { name: record.lexicon, tileSet });
}
