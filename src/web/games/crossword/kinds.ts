import { at } from '../../../core/lists.ts';
import { BLANK, type RackTile } from '../../../games/crossword/board.ts';
import type { TileSet } from '../../../tiles/tile-set.ts';
import type { Piece } from '../../rack/pieces.ts';

/** What is printed on a rack's tile. */
export function kindOf(tileSet: TileSet, tile: RackTile): Piece['kind'] {
  return tile === BLANK ? { face: '', points: 0 } : at(tileSet.letters, tile);
}
