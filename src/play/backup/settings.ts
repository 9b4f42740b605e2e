// The page's settings, as a backup carries them. The command line only keeps them to pass on.

import * as v from 'valibot';
import { bytesOf, textOf } from '../../core/data-folder.ts';
import { ok, type Result } from '../../core/result.ts';
import { readStored, type StoredFormat } from '../../core/stored.ts';
import { fieldsSchema } from '../record.ts';

export const SETTINGS_PATH = 'settings.json';

const SETTINGS: StoredFormat = {
  stamp: { format: 'tilewright-settings', version: 2 },
  description: 'a file of settings',
  code: 'bad-backup',
};
const schema = v.object({ settings: fieldsSchema });

/**
 * The settings that the player has chosen, even if to the default value. `list` and `tiles` name the
 * chosen ones. Version 1 omits default values and `options/…`, and is read as it is.
 */
export type ChangedSettings = Readonly<Record<string, unknown>>;

export function openSettings(file: Uint8Array): Result<ChangedSettings> {
  const stored = readStored(textOf(file), SETTINGS, schema);
  return stored.ok ? ok(stored.value.settings) : stored;
}

export function packSettings(settings: ChangedSettings): Uint8Array {
  return bytesOf(`${JSON.stringify({ ...SETTINGS.stamp, settings })}\n`);
}
