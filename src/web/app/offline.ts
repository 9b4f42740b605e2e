// A new version waits in the background. Taking over removes the old one's files, which a game in
// play may yet ask for, so it does that only between screens, and while no other tab is open.

import { delay } from '../parts/delay.ts';

const OPEN_TAB = 'tilewright-open-tab';
/** Time for the first game to be dealt and drawn, before the rest of the app is fetched. */
const FIRST_GAME_MS = 1000;
/** A change of screen refetches the tab's icon, and a request in flight can stall a takeover. */
const QUIET_MS = 500;
const PATIENCE_MS = 2000;
const UPDATE_INTERVAL_MS = 3_600_000;

let registration: ServiceWorkerRegistration | undefined;
/** Resolves when a new version, once asked to, has taken over. */
let takeover: Promise<unknown> | undefined;

/** Plain HTTP from another machine has no service workers, and plays online only. */
export async function keepForOffline(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  void navigator.locks.request(OPEN_TAB, { mode: 'shared' }, () => new Promise(() => {}));
  await delay(FIRST_GAME_MS);
  registration = await navigator.serviceWorker.register('./sw.js');
  // The browser checks only on a page load, and changing screens is not one.
  setInterval(checkForUpdate, UPDATE_INTERVAL_MS);
  document.addEventListener('visibilitychange', checkForUpdate);
  addEventListener('online', checkForUpdate);
}

function checkForUpdate(): void {
  // A check that fails, as when the host is unreachable, is repeated on the next trigger.
  if (!document.hidden) registration?.update().catch(() => {});
}

/** Whether a new version has taken over, and needs a reload. A slow one is left for the next screen. */
export async function takeAnyUpdate(): Promise<boolean> {
  const waiting = registration?.waiting;
  if (waiting && (await isOnlyTab())) takeover ??= handOverTo(waiting);
  if (!takeover) return false;
  return Promise.race([takeover.then(() => true), delay(PATIENCE_MS).then(() => false)]);
}

async function handOverTo(waiting: ServiceWorker): Promise<unknown> {
  await delay(QUIET_MS);
  waiting.postMessage({ type: 'SKIP_WAITING' });
  return new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
}

async function isOnlyTab(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === OPEN_TAB).length === 1;
}
