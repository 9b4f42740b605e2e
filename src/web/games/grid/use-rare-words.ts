import { useEffect, useState } from 'preact/hooks';
import type { GridTypes } from '../../../games/grid/types.ts';
import type { GridView } from '../../../games/grid/view.ts';
import type { Table } from '../../table/table.ts';
import { think } from '../../thinking/thinker.ts';

/** Whether the only words left on the grid are ones that few people know. */
export function useOnlyRareWords({ view, lexicon }: Table<GridTypes>): boolean {
  const [barren, setBarren] = useState<GridView | null>(null);
  useEffect(() => {
    // This is only advice, so the game goes on without it if the worker fails.
    think(lexicon, (jobs) => jobs.hasFamiliarWordLeft(view)).then(
      (hasOne) => setBarren(hasOne ? null : view),
      () => {},
    );
  }, [view, lexicon]);
  return barren === view;
}
