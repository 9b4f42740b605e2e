import { composed } from '../core/text.ts';

// What an imported list or tile set may be called. Such a name is safe as a file's.

const MAX_NAME_LENGTH = 40;
const NAME = new RegExp(`^[\\p{L}\\p{N}][\\p{L}\\p{N}_-]{0,${MAX_NAME_LENGTH - 1}}$`, 'u');

export const NAME_RULE = `A list's name is 1 to ${MAX_NAME_LENGTH} letters, digits, hyphens and underscores.`;

/** The text as a list's name, or null if it cannot be one. Case does not matter. */
export function asListName(text: string): string | null {
  const name = composed(text).toLowerCase();
  return NAME.test(name) ? name : null;
}

/** A name made from any text, such as `club-words` from `Club words`. */
export function suggestListName(text: string): string | null {
  const parts = composed(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  return asListName(parts.join('-').slice(0, MAX_NAME_LENGTH));
}

/** A name like `text` that is not taken: `club`, or else `club-2`. */
export function freeName(text: string, taken: readonly string[]): string {
  const stem = asListName(text) ?? suggestListName(text) ?? 'imported';
  let name = stem;
  for (let number = 2; taken.includes(name); number++) {
    const suffix = `-${number}`;
    name =
      Array.from(stem)
        .slice(0, MAX_NAME_LENGTH - suffix.length)
        .join('') + suffix;
  }
  return name;
}
