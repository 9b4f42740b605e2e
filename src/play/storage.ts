import type { Drawer } from '../core/data-folder.ts';

/** Games in play, games that are over, and copies of those that hold a personal best. */
export const SHELVES = ['playing', 'finished', 'best'] as const;
export type Shelf = (typeof SHELVES)[number];

/** Where the data folder, and a backup, keep a shelf's records. */
export function drawerOf(shelf: Shelf): Drawer {
  return { folder: `games/${shelf}`, extension: '.json' };
}

/**
 * Text by shelf and id. Each item is one whole record, so one that is damaged takes no other with
 * it. A method rejects if the disk or the browser refuses it.
 */
export interface Storage {
  ids(shelf: Shelf): Promise<string[]>;
  read(shelf: Shelf, id: string): Promise<string | undefined>;
  /**
   * Stores `text`, or removes the item if that is undefined, all or nothing. If the item is no
   * longer `expected`, it changes nothing and gives false.
   */
  replace(
    shelf: Shelf,
    id: string,
    expected: string | undefined,
    text: string | undefined,
  ): Promise<boolean>;
}
