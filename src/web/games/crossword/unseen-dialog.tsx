import { counted } from '../../../core/text.ts';
import { BLANK } from '../../../games/crossword/board.ts';
import type { CrosswordView } from '../../../games/crossword/types.ts';
import type { TileSet } from '../../../tiles/tile-set.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { faceName, StillTile } from '../../parts/tile.tsx';
import { kindOf } from './kinds.ts';

interface UnseenDialogProps {
  readonly tileSet: TileSet;
  readonly view: CrosswordView;
  readonly onClose: () => void;
}

/** How many of each tile the viewer has yet to see. */
export function UnseenDialog({ tileSet, view: { unseen, bagSize }, onClose }: UnseenDialogProps) {
  const dealtTiles = [...tileSet.letters.keys()].filter((tile) => !tileSet.isBlankOnly(tile));
  return (
    <Dialog title="Unseen tiles" onClose={onClose}>
      <p class="soft">
        {counted(bagSize, 'tile')} in the bag, and {unseen.length - bagSize} on other racks.
      </p>
      <ul class="unseen-tiles">
        {[...dealtTiles, BLANK].map((tile) => {
          const kind = kindOf(tileSet, tile);
          const count = unseen.filter((other) => other === tile).length;
          return (
            <li key={tile}>
              <span class="unseen-tile">
                <StillTile kind={kind} state={count > 0 ? 'free' : 'used'} />
              </span>
              <span class="unseen">{faceName(kind)}: </span>
              {count}
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
