import { useState } from 'preact/hooks';
import { localDate } from '../../../core/text.ts';
import { isBegun } from '../../../play/record.ts';
import { isFinalResult } from '../../../play/save-slot.ts';
import { dailyDate, isOwnDaily } from '../../../play/streaks.ts';
import { Button } from '../../parts/button.tsx';
import { Confirm } from '../../parts/confirm.tsx';
import { Finish } from '../finish.tsx';
import type { GameParts } from '../fittings.ts';
import { leaveForNewGame } from './leave.ts';
import type { LocalTable } from './table.ts';

/** What is done to a game as a whole, kept away from the buttons of each turn. */
export function GameActions({ table, game }: { table: LocalTable; game: GameParts }) {
  const [isAsking, ask] = useState(false);
  const { record, isOver } = table.session.value;
  if (isOver) return <AfterGame table={table} />;

  const leave = () => void leaveForNewGame(table);
  return (
    <div class="button-row game-actions">
      <Finish game={game} />
      <Button look="quiet" onClick={isBegun(record) ? () => ask(true) : leave}>
        New game
      </Button>
      {isAsking && (
        <Confirm
          question="Start a new game?"
          no="Keep playing"
          yes="Start one"
          onYes={leave}
          onClose={() => ask(false)}
        >
          {describeResuming(table)}
        </Confirm>
      )}
    </div>
  );
}

/** Returns the text that tells the player where to find the game after leaving it. */
function describeResuming({ keeper, session }: LocalTable): string {
  if (!keeper.isSaving)
    return 'This one could not be saved, so it will be lost when you close this tab.';
  const { record } = session.value;
  const isInCalendar =
    isOwnDaily(record) && !keeper.isRepeat && dailyDate(record.options) !== localDate(new Date());
  const location = isInCalendar ? 'Past days, on the home screen' : 'the home screen';
  return `This one stays saved, and you can resume it from ${location}.`;
}

function AfterGame({ table }: { table: LocalTable }) {
  return (
    <div class="button-row game-actions">
      {table.canReopen && (
        <Button look="quiet" onClick={table.undo}>
          Undo
        </Button>
      )}
      {table.isConfirmingUndo.value && (
        <Confirm
          question="Take back the last move?"
          no="Leave it"
          yes="Take it back"
          onYes={table.confirmUndo}
          onClose={() => (table.isConfirmingUndo.value = false)}
        >
          {isFinalResult(table.finishedRecord)
            ? 'Your result stands. You will carry on in a copy of the game, which counts as helped.'
            : 'The game will count as helped, and will lose this result.'}
        </Confirm>
      )}
    </div>
  );
}
