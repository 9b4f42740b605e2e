import { beatsBest } from '../../play/bests.ts';
import { REPEAT_MESSAGE } from '../../play/describe.ts';
import { type GameRecord, isSolo } from '../../play/record.ts';
import type { Session } from '../../play/session.ts';
import { FAILED } from '../failure.ts';
import type { GameCommand } from '../game-flags.ts';
import { complain, notice, paint } from '../output.ts';
import { saves } from '../storage/saved-games.ts';
import { tell } from '../wrapping.ts';
import { dealGame, type PlayFlags, resumeGame } from './opening.ts';
import { Saver } from './saver.ts';
import { screensFor } from './screens.ts';
import { Table } from './table.ts';
import { isInteractive, Terminal } from './terminal.ts';

export async function launch(command: GameCommand, flags: PlayFlags): Promise<void> {
  const opening = await (flags.resume ? resumeGame : dealGame)(
    await screensFor(command, flags.mode),
    flags,
  );
  const { screen } = opening;
  const bestBefore = await saves.personalBest(opening.session);
  const saver = new Saver(opening.slot);

  const terminal = new Terminal();
  const table = new Table({ screen, terminal, saver });
  const session = await table.play(opening.session).finally(() => terminal.close());

  const isSaved = saver.fault === null;
  if (session.isOver) {
    const stored = isSaved && opening.slot.record;
    const remarks = stored ? compareWithBest(session, stored, bestBefore) : [];
    tell(...screen.result(session, remarks));
  }
  if (!isSaved) {
    process.exitCode = FAILED;
    if (isInteractive) complain('The last of this game was not saved.');
  } else if (!session.isOver) notice(`Saved. Carry on with: tilewright play ${command} --resume`);
  else if (isInteractive) notice('See the best moves with: tilewright review');
}

/** `stored` is the record of `session` with its save metadata. */
function compareWithBest(session: Session, stored: GameRecord, best: number | null): string[] {
  if (!isSolo(stored)) return [];
  if (stored.saved?.isRepeat) return [paint.dim(REPEAT_MESSAGE)];
  if (beatsBest(session, best)) return [paint.green(`New personal best: ${session.scores.join()}`)];
  if (session.record.assisted)
    return [paint.dim('A game with a hint or an undo sets no personal best.')];
  return best === null ? [] : [`Personal best: ${best}`];
}
