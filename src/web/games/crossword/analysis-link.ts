import { type CrosswordPosition, writeCgp } from '../../../games/crossword/cgp.ts';
import type { TileSet } from '../../../tiles/tile-set.ts';
import { isStandard } from '../../../tiles/tile-sets.ts';
import { linkTo } from '../../app/route.ts';

/** Returns a link that opens `position` on `tileSet` and `lexiconName`, whatever is chosen under Words. */
export function createAnalysisLink(
  tileSet: TileSet,
  position: CrosswordPosition,
  lexiconName: string,
): string {
  const cgp = writeCgp(tileSet, position, lexiconName);
  return linkTo('analyse', {
    cgp,
    tiles: isStandard(tileSet) ? undefined : JSON.stringify(tileSet),
  });
}
