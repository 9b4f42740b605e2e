import { Fragment, type VNode } from 'preact';
import { ok, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { GAME_PAGES } from '../games/catalogue.ts';
import { open as openHome } from '../home/screen.tsx';
import { Problem } from '../parts/interlude.tsx';
import { hasRooms } from '../rooms/presence.ts';
import { openGame, openSavedGame } from '../table/open-table.tsx';
import type { Visit } from './navigation.ts';
import type { Opener } from './opener.ts';
import { readRoute } from './route.ts';

/** Fetches a page's code when it is first visited, so that it adds nothing to the first download. */
function lazily(load: () => Promise<{ open: Opener }>): Opener {
  return async (route, visit) => (await load()).open(route, visit);
}

function ifRoomsOffered(opener: Opener): Opener {
  const detail = 'This site has only the games for one device. Rooms need “tilewright serve”.';
  return (route, visit) =>
    hasRooms()
      ? opener(route, visit)
      : ok(<Problem title="There are no rooms here" detail={detail} />);
}

const PAGES = new Map<string, Opener>([
  ['', openHome],
  ['game', openSavedGame],
  ['review', lazily(() => import('../review/screen.tsx'))],
  ['analyse', lazily(() => import('../games/crossword/editor/screen.tsx'))],
  ['days', lazily(() => import('../daily/days.tsx'))],
  ['stats', lazily(() => import('../stats/screen.tsx'))],
  ['challenge', lazily(() => import('../sharing/challenge.tsx'))],
  ['friends', ifRoomsOffered(lazily(() => import('../rooms/opening.tsx')))],
  ['room', ifRoomsOffered(lazily(() => import('../rooms/screen.tsx')))],
  ['words', lazily(() => import('../words/screen.tsx'))],
  ['settings', lazily(() => import('../settings/screen.tsx'))],
  ...GAME_PAGES.map(({ path, load }): [string, Opener] => [path, openGame(load)]),
]);

/** The screen that a visit's link leads to. */
export async function screenFor(visit: Visit): Promise<VNode> {
  try {
    const screen = await open(visit);
    if (screen.ok) return <Fragment key={visit}>{screen.value}</Fragment>;
    return <Problem key={visit} title="This link does not work" detail={screen.message} />;
  } catch (error) {
    const cause = error instanceof Error ? error.message : '';
    return (
      <Problem
        key={visit}
        title="This page did not load"
        detail="Check your connection. Your saved games are safe."
        cause={cause}
      />
    );
  }
}

function open(visit: Visit): ReturnType<Opener> {
  const route = readRoute(visit.hash);
  if (!route.ok) return route;
  const { page } = route.value;
  return (
    PAGES.get(page)?.(route.value, visit) ?? refuse('bad-link', `There is no page ${quote(page)}.`)
  );
}
