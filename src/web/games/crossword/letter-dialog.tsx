import type { TargetedKeyboardEvent } from 'preact';
import type { Tile, TileSet } from '../../../tiles/tile-set.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { TileRow } from '../../rack/tile-row.tsx';
import { isShortcut } from '../../table/use-keys.ts';
import { typedTile } from './cursor.ts';

interface LetterDialogProps {
  readonly tileSet: TileSet;
  readonly onChoose: (letter: Tile) => void;
  readonly onClose: () => void;
}

/** Asks which letter a blank stands for. It can be tapped or typed. */
export function LetterDialog({ tileSet, onChoose, onClose }: LetterDialogProps) {
  const pieces = tileSet.letters.map(({ face }, tile) => ({ tile, kind: { face, points: 0 } }));
  const choose = (letter: Tile) => {
    onClose();
    onChoose(letter);
  };
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>) => {
    const letter = typedTile(tileSet, event.key);
    if (!letter.ok || isShortcut(event)) return;
    // The dialog is about to go, and the game would take this for a letter of its own.
    event.stopPropagation();
    choose(letter.value);
  };
  return (
    <Dialog title="The blank stands for" onClose={onClose}>
      <div class="rack alphabet" onKeyDown={onKeyDown}>
        <TileRow label="Letters" pieces={pieces} onTap={({ tile }) => choose(tile)} />
      </div>
    </Dialog>
  );
}
