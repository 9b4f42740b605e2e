import { isCrossword } from '../../games/crossword/analysis.ts';
import { crosswordGame } from '../../games/crossword/game.ts';
import { crosswordTranscript } from '../../games/crossword/gcg/transcript.ts';
import { writeGcg } from '../../games/crossword/gcg/write.ts';
import type { Replay } from '../../play/replay.ts';
import { fail } from '../failure.ts';
import { notice, say } from '../output.ts';
import { gamesOn } from '../storage/saved-games.ts';
import { type GameFileFlags, openGameFile } from './game-file.ts';

export async function printGcg(file: string | undefined, flags: GameFileFlags): Promise<void> {
  const { played, warnings } =
    file === undefined
      ? { played: await lastCrossword(), warnings: [] }
      : await openGameFile(file, flags);
  if (!isCrossword(played))
    fail(`GCG holds only crosswords, and this is a game of ${played.game.title}.`);
  warnings.forEach(notice);
  say(writeGcg(played).trimEnd());
}

async function lastCrossword(): Promise<Replay> {
  const crosswords = gamesOn(
    'finished',
    ({ game }) => game === crosswordGame.id || game === crosswordTranscript.id,
  );
  for await (const { played } of crosswords) if (isCrossword(played)) return played;
  fail('There is no finished crossword to export. Play one, or name the file of a record.');
}
