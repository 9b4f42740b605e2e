import type { Refusal } from '../../core/result.ts';
import type { TileSet } from '../../tiles/tile-set.ts';

/**
 * Letters typed after a word, for which there are no tiles, and why not. Dropping them would let a
 * fast typist submit a shorter word than they meant.
 */
export interface Stray {
  readonly text: string;
  readonly refusal: Refusal;
}

const MAX_STRAY_LETTERS = 12;

/** All the letters that are still to be found tiles once these are typed, or null if too many are. */
export function unmatchedText(
  { language }: TileSet,
  stray: Stray | undefined,
  letters: string,
): string | null {
  const text = (stray?.text ?? '') + letters.toLocaleUpperCase(language);
  return text.length > MAX_STRAY_LETTERS ? null : text;
}

/**
 * Whether the text of `stray` is a proper prefix of one of `faces`, by itself (the Q of QU) or
 * after `lastFace`, the face of the tile before it (the dot of L·L).
 */
export function isFacePrefix(
  faces: readonly string[],
  stray: Stray | undefined,
  lastFace = '',
): boolean {
  if (!stray) return false;
  return [stray.text, lastFace + stray.text].some((prefix) =>
    faces.some((face) => face !== prefix && face.startsWith(prefix)),
  );
}
