// Tells the other tabs that the word lists, tile sets or own words in storage have changed.

let channel: BroadcastChannel | undefined;

/** One instance for the tab, because a channel does not receive its own messages. */
function getChannel(): BroadcastChannel {
  return (channel ??= new BroadcastChannel('tilewright-words'));
}

export function publishWordsChange(): void {
  getChannel().postMessage(null);
}

/** Calls `listener` after another tab's change, and on focus, since a frozen tab can miss messages. */
export function subscribeToWordsChanges(listener: () => void, signal: AbortSignal): void {
  getChannel().addEventListener('message', listener, { signal });
  addEventListener('focus', listener, { signal });
}
