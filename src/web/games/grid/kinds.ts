import { at } from '../../../core/lists.ts';
import type { GridState } from '../../../games/grid/rules.ts';
import type { Tile } from '../../../tiles/tile-set.ts';
import type { Printed } from '../../parts/tile.tsx';

export type Rules = Pick<GridState, 'tileSet' | 'options'>;

/** What a tile shows. Where a word scores by its length alone, as in Hunt, points would mislead. */
export function kindOf({ tileSet, options }: Rules, tile: Tile): Printed {
  const kind = at(tileSet.letters, tile);
  return options.scoring === 'steps' ? { face: kind.face } : kind;
}
