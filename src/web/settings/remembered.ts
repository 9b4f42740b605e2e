// The choices that forms remember in localStorage, and the conversion of those and the settings to
// and from a backup. In a backup, a remembered choice is named by its key without KEY_PREFIX.

import * as v from 'valibot';
import type { ChangedSettings } from '../../play/backup/settings.ts';
import type { Mode } from '../games/menu.ts';
import { keep, listKeys, recall } from '../saving/preferences.ts';
import { changeSettings, chosenSettings } from './settings.ts';

const KEY_PREFIX = 'tilewright-';
const OPTIONS_PREFIX = 'options/';

const modeOptionsSchema = v.object({
  changed: v.record(v.string(), v.unknown()),
  seats: v.optional(v.pipe(v.array(v.nullish(v.string())), v.readonly())),
});
type ModeOptions = v.InferOutput<typeof modeOptionsSchema>;

/** Returns the options and seats that `mode` was last started with from its dialog, or null. */
export function loadModeOptions(mode: Mode): ModeOptions | null {
  return recall('localStorage', getOptionsKey(mode), modeOptionsSchema);
}

export function saveModeOptions(mode: Mode, options: ModeOptions): void {
  keep('localStorage', getOptionsKey(mode), options);
}

/** Returns every setting and remembered choice that the player has made, by its name in a backup. */
export function collectSettings(): ChangedSettings {
  const remembered = listKeys('localStorage', KEY_PREFIX).map((key) => {
    const name = key.slice(KEY_PREFIX.length);
    const schema = getSchema(name);
    return [name, schema && recall('localStorage', key, schema)] as const;
  });
  const entries = [...Object.entries(chosenSettings.value), ...remembered];
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined && value !== null));
}

/** Stores the entries of `imported`. Unknown names and invalid values are dropped. */
export function applySettings(imported: ChangedSettings): void {
  changeSettings(imported);
  for (const [name, value] of Object.entries(imported)) {
    const schema = getSchema(name);
    if (schema && v.is(schema, value)) keep('localStorage', KEY_PREFIX + name, value);
  }
}

function getOptionsKey({ path, name }: Mode): string {
  return `${KEY_PREFIX}${OPTIONS_PREFIX}${path}/${name}`;
}

/** Returns the schema of the remembered choice `name`, or null if a backup does not carry it. */
function getSchema(name: string): v.GenericSchema | null {
  if (name.startsWith(OPTIONS_PREFIX)) return modeOptionsSchema;
  // The player's name in rooms.
  return name === 'name' ? v.string() : null;
}
