import { useState } from 'preact/hooks';
import { Button } from '../parts/button.tsx';
import { Confirm } from '../parts/confirm.tsx';
import type { GameParts } from './fittings.ts';

/** Ends a game early, if it is one that can be. */
export function Finish({ game: { table, earlyFinish } }: { game: GameParts }) {
  const [isAsking, ask] = useState(false);
  if (!earlyFinish) return null;
  return (
    <>
      <Button look="quiet" isOff={!table.canMove} onClick={() => ask(true)}>
        Finish
      </Button>
      {isAsking && (
        <Confirm
          question="Finish this game?"
          no="Keep playing"
          yes="Finish now"
          onYes={earlyFinish.onFinish}
          onClose={() => ask(false)}
        >
          {earlyFinish.warning}
        </Confirm>
      )}
    </>
  );
}
