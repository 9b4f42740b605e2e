import { ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import type { GameReview, OwnReview } from '../review/game-review.ts';
import { crosswordMenu } from './crossword/menu.ts';
import { duelMenu } from './duel/menu.ts';
import type { GamePage } from './game-page.ts';
import { gridMenu } from './grid/menu.ts';
import * as grid from './grid/page.tsx';
import type { GameMenu } from './menu.ts';
import { stripMenu } from './strip/menu.ts';

export type GamePageLoader = () => Promise<{ readonly page: GamePage }>;

interface Listing {
  /** The game's id, as in its records. */
  readonly id: string;
  /** Its link is `#/PATH`. */
  readonly path: string;
  readonly load: GamePageLoader;
  readonly loadReview: () => Promise<GameReview | OwnReview>;
}

/** Every game that the page plays. Grid comes with it, and each other is fetched when first opened. */
export const GAME_PAGES: readonly Listing[] = [
  {
    id: 'grid',
    path: 'grid',
    load: () => Promise.resolve(grid),
    loadReview: async () => (await import('./grid/review.tsx')).gridReview,
  },
  {
    id: 'strip-words',
    path: 'strip',
    load: () => import('./strip/words-page.tsx'),
    loadReview: async () => (await import('./strip/review.tsx')).wordsReview,
  },
  {
    id: 'strip-classic',
    path: 'strip-classic',
    load: () => import('./strip/classic-page.tsx'),
    loadReview: async () => (await import('./strip/review.tsx')).classicReview,
  },
  {
    id: 'duel',
    path: 'duel',
    load: () => import('./duel/page.tsx'),
    loadReview: async () => (await import('./duel/review.ts')).duelReview,
  },
  {
    id: 'crossword',
    path: 'crossword',
    load: () => import('./crossword/page.tsx'),
    loadReview: async () => (await import('./crossword/review.tsx')).crosswordReview,
  },
];

/** The home screen's sections. */
export const MENUS: readonly GameMenu[] = [gridMenu, stripMenu, duelMenu, crosswordMenu];

export function listingOf(id: string): Result<Listing> {
  const listing = GAME_PAGES.find((each) => each.id === id);
  return listing ? ok(listing) : refuse('bad-record', `There is no game ${quote(id)}.`);
}

/** A game that was imported has a review, though it cannot be played. */
export async function loadReview(id: string): Promise<Result<GameReview | OwnReview>> {
  if (id === 'crossword-import') return ok((await import('./crossword/review.tsx')).importReview);
  const listing = listingOf(id);
  return listing.ok ? ok(await listing.value.loadReview()) : listing;
}
