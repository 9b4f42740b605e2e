import { useState } from 'preact/hooks';
import { counted } from '../../core/text.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import type { Piece } from './pieces.ts';
import { TileRow } from './tile-row.tsx';

interface ExchangeDialogProps {
  readonly pieces: readonly Piece[];
  /** Those that are chosen when it opens. */
  readonly chosenAtFirst: readonly Piece[];
  /** To exchange none is to pass. */
  readonly onExchange: (pieces: readonly Piece[]) => void;
  readonly onClose: () => void;
}

export function ExchangeDialog({
  pieces,
  chosenAtFirst,
  onExchange,
  onClose,
}: ExchangeDialogProps) {
  const [chosen, choose] = useState(chosenAtFirst);
  const toggle = (piece: Piece) =>
    choose(chosen.includes(piece) ? chosen.filter((other) => other !== piece) : [...chosen, piece]);
  const isAll = chosen.length === pieces.length;
  const exchange = (given: readonly Piece[]) => {
    onClose();
    onExchange(given);
  };
  return (
    <Dialog title="Exchange tiles" onClose={onClose}>
      <p class="soft">Choose the tiles to give up for new ones. It takes your turn.</p>
      <div class="rack">
        <TileRow
          label="Tiles to exchange"
          pieces={pieces}
          stateOf={(piece) => (chosen.includes(piece) ? 'selected' : 'free')}
          onTap={toggle}
        />
      </div>
      <div class="button-row">
        <Button onClick={() => choose(isAll ? [] : pieces)}>{isAll ? 'None' : 'All'}</Button>
        <Button onClick={() => exchange([])}>Pass instead</Button>
        <Button look="primary" isOff={chosen.length === 0} onClick={() => exchange(chosen)}>
          Exchange {counted(chosen.length, 'tile')}
        </Button>
      </div>
    </Dialog>
  );
}
