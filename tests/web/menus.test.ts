import { expect, test, vi } from 'vitest';
import { games } from '../../src/games/catalogue.ts';
import { readOptions } from '../../src/play/replay.ts';
import { english } from '../../src/tiles/tile-sets.ts';
import { GAME_PAGES, MENUS } from '../../src/web/games/catalogue.ts';

// Grid's screen comes with the catalogue, and needs a browser.
vi.mock('../../src/web/games/grid/page.tsx', () => ({}));

// The home screen names bots and options itself, so that it need not load the games.
const offered = MENUS.flatMap(({ modes }) => modes).flatMap((mode) => {
  const listing = GAME_PAGES.find(({ path }) => path === mode.path);
  const game = games.find(({ id }) => id === listing?.id);
  return game ? [{ ...mode, game }] : [];
});

test('the home screen offers every game', () => {
  expect(new Set(offered.map(({ game }) => game))).toEqual(new Set(games));
});

test.each(offered)(
  '$game.title, $name offers only what the game takes',
  ({ game, seating, options }) => {
    expect(seating?.bots ?? Object.keys(game.bots)).toEqual(Object.keys(game.bots));
    expect(seating?.most ?? 1).toBeLessThanOrEqual(game.seats.max);
    for (const { name, choices } of options) {
      for (const [value] of choices)
        expect(readOptions(game, english, { [name]: value }).ok).toBe(true);
    }
  },
);
