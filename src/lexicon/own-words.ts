// The words that a player allows or bans, on top of whichever list is in use.

import * as v from 'valibot';
import { ok, type Result, refuse } from '../core/result.ts';
import { readStored, type StoredFormat } from '../core/stored.ts';
import { composed, quote } from '../core/text.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { MAX_WORD_LENGTH } from './word-graph.ts';

/** A word that a player allows or bans, whatever the list says. */
export interface OwnWord {
  /** As the player typed it, since each tile set folds case and accents in its own way. */
  readonly word: string;
  readonly allowed: boolean;
}

export type Verdict = 'allow' | 'ban' | 'forget';

export const DONE: Record<Verdict, string> = { allow: 'Allowed', ban: 'Banned', forget: 'Forgot' };

const OWN_WORDS: StoredFormat = {
  stamp: { format: 'tilewright-own-words', version: 1 },
  description: 'a list of allowed and banned words',
  code: 'bad-word-list',
};
const schema = v.object({ words: v.array(v.object({ word: v.string(), allowed: v.boolean() })) });
/** The middle dot is part of the Catalan tile L·L. */
const WORD = new RegExp(`^\\p{L}[\\p{L}·]{0,${MAX_WORD_LENGTH - 1}}$`, 'u');

/** Whether the text is one that can be allowed or banned. */
export function isOwnWord(text: string): boolean {
  return WORD.test(composed(text));
}

/** Returns true if one of `tileSets` can spell `word`. */
export function isSpellable(word: string, tileSets: readonly TileSet[]): boolean {
  return tileSets.some(
    (tileSet) => (tileSet.readWord(word)?.length ?? Infinity) <= MAX_WORD_LENGTH,
  );
}

export function readOwnWords(text: string): Result<readonly OwnWord[]> {
  const stored = readStored(text, OWN_WORDS, schema);
  return stored.ok ? ok(stored.value.words) : stored;
}

export function writeOwnWords(words: readonly OwnWord[]): string {
  return `${JSON.stringify({ ...OWN_WORDS.stamp, words })}\n`;
}

/**
 * Returns `ownWords` with `verdict` replacing any earlier one on each of `typed`. Refuses to allow a
 * word that none of `tileSets` can spell.
 */
export function judgeOwnWords(
  ownWords: readonly OwnWord[],
  typed: readonly string[],
  verdict: Verdict,
  tileSets: readonly TileSet[],
): Result<readonly OwnWord[]> {
  const byKey = new Map(ownWords.map((own) => [keyOf(own), own]));
  for (const word of typed.map(composed)) {
    if (!isOwnWord(word)) {
      return refuse(
        'bad-tiles',
        `${quote(word)} is not a word, which has 1 to ${MAX_WORD_LENGTH} letters and nothing else. Nothing was changed.`,
      );
    }
    if (verdict === 'allow' && !isSpellable(word, tileSets)) {
      const names = [...new Set(tileSets.map(({ name }) => name))].join(' or ');
      return refuse(
        'bad-tiles',
        `The ${names} tiles cannot spell ${quote(word)}. Nothing was changed.`,
      );
    }
    const own = { word, allowed: verdict === 'allow' };
    const wasKnown = byKey.delete(keyOf(own));
    if (verdict !== 'forget') byKey.set(keyOf(own), own);
    else if (!wasKnown)
      return refuse('unknown-word', `${quote(word)} is neither allowed nor banned.`);
  }
  return ok([...byKey.values()]);
}

/** `ownWords`, and those of `others` on which it has no verdict. */
export function mergeOwnWords(
  ownWords: readonly OwnWord[],
  others: readonly OwnWord[],
): readonly OwnWord[] {
  const known = new Set(ownWords.map(keyOf));
  // Ahead of the rest, since the last verdict stands where two words come to the same tiles.
  return [...others.filter((own) => !known.has(keyOf(own))), ...ownWords];
}

/** `unspellable` holds allowed words that have no effect, because the tiles cannot spell them. */
type OwnWordGroups = Record<'allowed' | 'banned' | 'unspellable', string[]>;

export const GROUP_TITLES = [
  ['allowed', 'Allowed'],
  ['banned', 'Banned'],
  ['unspellable', 'Only with other tiles'],
] as const;

/** Groups `ownWords` by their effect with `tileSets`. Each group is in upper case and sorted. */
export function groupOwnWords(
  ownWords: readonly OwnWord[],
  tileSets: readonly TileSet[],
): OwnWordGroups {
  const groups: OwnWordGroups = { allowed: [], banned: [], unspellable: [] };
  for (const own of ownWords) {
    const allowedGroup = isSpellable(own.word, tileSets) ? groups.allowed : groups.unspellable;
    (own.allowed ? allowedGroup : groups.banned).push(keyOf(own));
  }
  for (const words of Object.values(groups)) words.sort();
  return groups;
}

function keyOf({ word }: OwnWord): string {
  return word.toUpperCase();
}
