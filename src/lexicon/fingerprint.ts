import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { bytesOf } from '../core/data-folder.ts';
import { isStandard, removeBlankOnlyLetters } from '../tiles/tile-sets.ts';
import { BUILT_IN_NAME, type Lexicon } from './lexicon.ts';
import { FINGERPRINT_LENGTH } from './recorded-name.ts';
import { reindexGraph } from './reindex.ts';

/** The start of the SHA-256 hash of these bytes, end to end. */
export function digest(...parts: readonly ArrayBufferView[]): string {
  const hash = sha256.create();
  for (const { buffer, byteOffset, byteLength } of parts) {
    hash.update(new Uint8Array(buffer, byteOffset, byteLength));
  }
  return bytesToHex(hash.digest()).slice(0, FINGERPRINT_LENGTH);
}

/** The same for the same words on any machine, whatever the list is called. */
export function fingerprintOf(lexicon: Lexicon): string {
  const { tileSet, graph } = toCanonicalAlphabet(lexicon);
  return digest(bytesOf(tileSet.alphabet), graph.slots, lexicon.familiar.bits);
}

/**
 * Drops a standard set's blank-only letters if no word of `lexicon` has one. The fingerprint of
 * such a list is then the same whether or not its stored tile set includes those letters.
 */
function toCanonicalAlphabet(lexicon: Lexicon): Pick<Lexicon, 'tileSet' | 'graph'> {
  const tileSet = removeBlankOnlyLetters(lexicon.tileSet);
  if (tileSet.sharesAlphabetWith(lexicon.tileSet) || !isStandard(lexicon.tileSet)) return lexicon;
  const graph = reindexGraph(lexicon.graph, lexicon.tileSet, tileSet);
  return graph ? { tileSet, graph } : lexicon;
}

/** Any list but the built-in one gets a fingerprint of its words: `club@5e1f…`. */
export function namedForRecords(lexicon: Lexicon): Lexicon {
  return lexicon.name === BUILT_IN_NAME ? lexicon : withFingerprint(lexicon);
}

export function withFingerprint(lexicon: Lexicon): Lexicon {
  return lexicon.named(`${lexicon.name}@${fingerprintOf(lexicon.unamended)}`);
}
