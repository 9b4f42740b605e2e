import { signal } from '@preact/signals';
import { askToPersist } from '../saving/persistence.ts';

/** Chromium's `beforeinstallprompt` event, which TypeScript's DOM library does not declare. */
interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

/** Null unless the browser currently allows the page to show its installation prompt. */
export const installPrompt = signal<InstallPromptEvent | null>(null);

export function captureInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    // The default action on Android is a bar that covers a game's buttons.
    event.preventDefault();
    installPrompt.value = event as InstallPromptEvent;
  });
  // Chromium grants persistence to an installed app.
  addEventListener('appinstalled', () => void askToPersist());
}

/** Each event's prompt can be shown only once. */
export function showInstallPrompt(): void {
  void installPrompt.value?.prompt();
  installPrompt.value = null;
}
