// Each entry in the tab's history remembers its own game, so reloading, Back and Forward all
// return to the game that was there, whatever other tabs have played since.
//
// While a dialog is open, a copy of the entry is pushed on top of it, so that Back pops the copy and
// closes the dialog. Closing the dialog in any other way pops the copy too.

import * as v from 'valibot';

const memorySchema = v.fallback(
  v.object({
    saveId: v.optional(v.string()),
    /** A game that is not among the saves, or is ahead of its save, as `writeRecord` writes it. */
    record: v.optional(v.string()),
    /** What was amiss in the file that the game was read from. */
    warnings: v.optional(v.array(v.string())),
    /** Holds a seat in a room through a reload, when the browser's storage will not. */
    token: v.optional(v.string()),
    wantsNewGame: v.optional(v.boolean()),
  }),
  {},
);
export type Memory = v.InferOutput<typeof memorySchema>;

/** Added to `history.state`. An entry and its dialog copy have the same `entryId`. */
const markerSchema = v.fallback(
  v.object({ entryId: v.optional(v.number()), isDialog: v.optional(v.boolean()) }),
  {},
);

/** The visit's latest state and URL, which are restored to its entry when the copy is popped. */
let currentEntry: { memory: Memory; url: string; entryId: number | undefined };
/** The close callback of each open dialog, topmost last. */
let openDialogs: (() => void)[] = [];
/** Whether a `history.back()` that pops the dialog copy is in progress. */
let isPopping = false;
/** A navigation that waits for that pop. */
let deferredNavigation: (() => void) | undefined;

/** One stay at an entry in the tab's history. */
export class Visit {
  readonly hash = location.hash;
  readonly memory: Memory = v.parse(memorySchema, history.state);
  /** Aborts when the player moves on, which may happen during any `await`. */
  readonly signal: AbortSignal;

  constructor(signal: AbortSignal) {
    this.signal = signal;
  }

  get isCurrent(): boolean {
    return !this.signal.aborted;
  }

  remember(memory: Memory): void {
    if (this.isCurrent) replaceEntry(memory, location.href);
  }
}

/** Calls `show` now, and whenever the player arrives at another entry or changes the link. */
export function followVisits(show: (visit: Visit) => Promise<void>): void {
  let controller: AbortController | undefined;
  const startVisit = () => {
    controller?.abort();
    controller = new AbortController();
    const visit = new Visit(controller.signal);
    currentEntry = { memory: visit.memory, url: location.href, entryId: getMarker().entryId };
    openDialogs = [];
    deferredNavigation = undefined;
    void show(visit);
  };
  addEventListener('popstate', () => {
    const { entryId, isDialog } = getMarker();
    const isUserTraversal = !isPopping;
    isPopping = false;
    if (entryId !== undefined && entryId === currentEntry.entryId) {
      if (isUserTraversal) openDialogs.pop()?.();
      replaceEntry(currentEntry.memory, currentEntry.url);
      syncDialogEntry();
      return;
    }
    // A copy that was left by editing the address becomes an ordinary entry, so Forward passes it.
    if (isDialog) history.replaceState(v.parse(memorySchema, history.state), '');
    startVisit();
  });
  startVisit();
  // A reload with a dialog open starts on the copy.
  syncDialogEntry();
}

/** Follows a link as a click would, but with something for its screen to remember. */
export function navigate(
  link: string,
  memory: Memory = {},
  how: 'pushState' | 'replaceState' = 'pushState',
): void {
  deferredNavigation = () => {
    history[how](memory, '', link);
    // The browser announces only the changes that the page did not make itself.
    dispatchEvent(new PopStateEvent('popstate'));
  };
  syncDialogEntry();
}

/** Changes the address and not the screen, so that a reload, Back or a copied link shows the same. */
export function showAddress(link: string): void {
  try {
    replaceEntry(currentEntry.memory, link);
  } catch {
    // Safari refuses changes that come as fast as a held key repeats. The next one catches up.
  }
}

/** Makes Back call `closeDialog` instead of leaving the screen. Returns the unregister function. */
export function closeOnBack(closeDialog: () => void): () => void {
  openDialogs.push(closeDialog);
  syncDialogEntry();
  return () => {
    openDialogs = openDialogs.filter((other) => other !== closeDialog);
    // Deferred, so that a dialog that replaces this one in the same render reuses the copy.
    queueMicrotask(syncDialogEntry);
  };
}

/** Pushes or pops the dialog copy to match `openDialogs`, and runs any deferred navigation. */
function syncDialogEntry(): void {
  if (isPopping) return;
  const needsCopy = openDialogs.length > 0 && !deferredNavigation;
  if (getMarker().isDialog) {
    isPopping = !needsCopy;
    if (isPopping) history.back();
  } else if (needsCopy) {
    const entryId = (currentEntry.entryId ??= Math.random());
    const state = { ...currentEntry.memory, entryId };
    history.replaceState(state, '');
    history.pushState({ ...state, isDialog: true }, '');
  } else deferredNavigation?.();
}

function replaceEntry(memory: Memory, url: string): void {
  currentEntry = { ...currentEntry, memory, url };
  history.replaceState({ ...memory, ...getMarker() }, '', url);
}

function getMarker() {
  return v.parse(markerSchema, history.state);
}
