import { Repeat2, SkipForward } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { FEWEST_TO_EXCHANGE } from '../../../games/crossword/types.ts';
import { Button } from '../../parts/button.tsx';
import { Confirm } from '../../parts/confirm.tsx';
import { ExchangeDialog } from '../../rack/exchange-dialog.tsx';
import type { Piece } from '../../rack/pieces.ts';
import { Challenge } from './challenge.tsx';
import type { CrosswordControls } from './controls.ts';

/** The moves that a player can make. */
export function Tools({ controls }: { controls: CrosswordControls }) {
  const { canMove, view } = controls.table;
  return view.openPlay?.endsGame ? (
    <>
      <Challenge controls={controls} look="plain" />
      <Button look="primary" isOff={!canMove} onClick={() => controls.play({ kind: 'pass' })}>
        Accept
      </Button>
    </>
  ) : (
    <>
      <GiveUpTurn controls={controls} />
      <Button look="primary" isOff={!canMove} onClick={controls.submit}>
        Submit
      </Button>
    </>
  );
}

/** Exchange, which offers a pass too. Once the bag is low, only the pass is left. */
function GiveUpTurn({ controls }: { controls: CrosswordControls }) {
  const { canMove, view } = controls.table;
  const [isAsking, ask] = useState(false);
  const canExchange = view.bagSize >= FEWEST_TO_EXCHANGE;
  const exchange = (pieces: readonly Piece[]) =>
    controls.play(
      pieces.length > 0
        ? { kind: 'exchange', tiles: pieces.map(({ tile }) => tile) }
        : { kind: 'pass' },
    );
  const onClose = () => ask(false);
  return (
    <>
      <Button icon={canExchange ? Repeat2 : SkipForward} isOff={!canMove} onClick={() => ask(true)}>
        {canExchange ? 'Exchange' : 'Pass'}
      </Button>
      {isAsking && canExchange && (
        <ExchangeDialog
          pieces={controls.order.pieces.value}
          chosenAtFirst={[]}
          onExchange={exchange}
          onClose={onClose}
        />
      )}
      {isAsking && !canExchange && (
        <Confirm
          question="Pass this turn?"
          no="Keep looking"
          yes="Pass turn"
          onYes={() => exchange([])}
          onClose={onClose}
        >
          The bag has too few tiles for an exchange.
        </Confirm>
      )}
    </>
  );
}
