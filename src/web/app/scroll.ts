// The browser restores a scroll position before the screen is there to scroll, so the page does it.

import type { Visit } from './navigation.ts';

/** How long a screen may take to grow as tall as it was. */
const PATIENCE_MS = 2000;

const positions = new Map<string, number>();
history.scrollRestoration = 'manual';

/** Returns to where the player last was at this link. A game always opens at its top. */
export function restoreScroll({ hash, signal }: Visit): void {
  const top = document.querySelector('.game-screen') ? 0 : (positions.get(hash) ?? 0);
  signal.addEventListener('abort', () => positions.set(hash, scrollY));
  scrollTo(0, top);
  if (top === 0) return;

  const growth = new ResizeObserver(() => scrollTo(0, top));
  const stop = () => growth.disconnect();
  growth.observe(document.body);
  setTimeout(stop, PATIENCE_MS);
  signal.addEventListener('abort', stop);
  for (const input of ['pointerdown', 'wheel', 'keydown'])
    addEventListener(input, stop, { signal });
}
