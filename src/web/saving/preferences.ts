// Small choices that are no part of any game. With storage turned off, they are simply forgotten.

import * as v from 'valibot';
import { parseJson } from '../../core/schema.ts';

/** `localStorage` lasts, and `sessionStorage` goes with the tab. Even naming one may throw. */
type Area = 'localStorage' | 'sessionStorage';

/** What was kept under this key, or null if nothing of that shape was. */
export function recall<T>(area: Area, key: string, schema: v.GenericSchema<unknown, T>): T | null {
  try {
    const stored = parseJson(window[area].getItem(key) ?? '', 'bad-options');
    return stored.ok ? v.parse(schema, stored.value) : null;
  } catch {
    return null;
  }
}

/** Returns the keys in `area` that start with `prefix`. Empty if storage is turned off. */
export function listKeys(area: Area, prefix: string): string[] {
  try {
    return Object.keys(window[area]).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

export function keep(area: Area, key: string, value: unknown): void {
  try {
    window[area].setItem(key, JSON.stringify(value));
  } catch {
    // The choice still holds for as long as its screen does.
  }
}
