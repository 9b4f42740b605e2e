// The player's choices for this browser. They are in localStorage, which can be read before the
// first paint.

import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { keep, recall } from '../saving/preferences.ts';

const KEY = 'tilewright-settings';

export const THEMES = ['system', 'light', 'dark', 'contrast'] as const;

/** An invalid value is read as undefined, like one that was never chosen. */
const chosenSchema = v.object({
  theme: v.fallback(v.optional(v.picklist(THEMES)), undefined),
  sound: v.fallback(v.optional(v.boolean()), undefined),
  vibration: v.fallback(v.optional(v.boolean()), undefined),
});
export type Settings = Required<v.InferOutput<typeof chosenSchema>>;

/** Only what the player has chosen is stored, so that a chosen default differs from no choice. */
export const chosenSettings = signal(readChosenSettings());
addEventListener('storage', () => (chosenSettings.value = readChosenSettings()));

export const settings = computed((): Settings => {
  const { theme = 'system', sound = false, vibration = false } = chosenSettings.value;
  return { theme, sound, vibration };
});

/** Stores the settings in `changes`. Unknown names and invalid values are dropped. */
export function changeSettings(changes: object): void {
  chosenSettings.value = v.parse(chosenSchema, { ...chosenSettings.value, ...changes });
  keep('localStorage', KEY, chosenSettings.value);
}

function readChosenSettings(): Partial<Settings> {
  return recall('localStorage', KEY, chosenSchema) ?? {};
}
