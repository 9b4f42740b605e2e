// The packed lexicon: the graph's own arrays end to end, so that opening one parses no word.
// docs/formats.md gives the layout.

import * as v from 'valibot';
import { ok, type Result, refuse } from '../core/result.ts';
import { check, parseJson } from '../core/schema.ts';
import { NEWER_FORMAT } from '../core/stored.ts';
import { withCommas } from '../core/text.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { getTileSetVersion, tileSetSchema } from '../tiles/tile-set-schema.ts';
import { isSound } from './graph-check.ts';
import type { WordGraph } from './word-graph.ts';
import { WordSet } from './word-set.ts';

export interface LexiconData {
  readonly name: string;
  readonly tileSet: TileSet;
  readonly graph: WordGraph;
  readonly familiar: WordSet;
  /** The list's own definitions, as a sheet in UTF-8 that is decoded only when asked. */
  readonly definitions: Uint8Array;
}

export interface UnpackOptions {
  /** Whether the bytes are known to come from `pack`. If so, only their checksum is checked. */
  readonly trusted?: boolean;
}

/** Twice the longest list that can be read. A small graph can spell billions, too many to solve. */
const MAX_PACKED_WORDS = 10_000_000;
/** "TWLX" as a little-endian integer. */
const MAGIC = 0x584c5754;
/** Version 2 has the layout of version 1, with a version 2 tile set in its label. */
const LATEST_VERSION = 2;
/** Magic, version, checksum of all that follows, and the label's length in integers. */
const HEADER_LENGTH = 4;
const CHECKED_FROM = 3;
const SPACE = 0x20;
const INT_BYTES = Int32Array.BYTES_PER_ELEMENT;

const DAMAGED = refuse('bad-lexicon', 'The packed lexicon is damaged.');

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const labelSchema = v.object({
  name: v.string(),
  tileSet: tileSetSchema,
  root: count,
  wordCount: count,
  slotCount: count,
  definitionBytes: count,
});

export function packLexicon({
  name,
  tileSet,
  graph,
  familiar,
  definitions,
}: LexiconData): Uint8Array {
  const { slots, ranks, root, wordCount } = graph;
  const lengths = { slotCount: slots.length, definitionBytes: definitions.length };
  const json = JSON.stringify({ name, tileSet, root, wordCount, ...lengths });
  const label = padded(new TextEncoder().encode(json));
  const header = Int32Array.of(MAGIC, getTileSetVersion(tileSet), 0, label.length);
  const parts = [header, label, slots, ranks, familiar.bits, padded(definitions)];
  const packed = new Int32Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    packed.set(part, offset);
    offset += part.length;
  }
  packed[CHECKED_FROM - 1] = checksum(packed.subarray(CHECKED_FROM));
  return new Uint8Array(packed.buffer);
}

export function unpackLexicon(bytes: Uint8Array, { trusted }: UnpackOptions): Result<LexiconData> {
  const data = readParts(asIntegers(bytes));
  if (!data.ok || trusted) return data;
  const { graph, tileSet } = data.value;
  if (graph.wordCount > MAX_PACKED_WORDS) {
    const most = withCommas(MAX_PACKED_WORDS);
    return refuse('over-limit', `A packed lexicon may have at most ${most} words.`);
  }
  return isSound(graph, tileSet.letters.length) ? data : DAMAGED;
}

function readParts(packed: Int32Array): Result<LexiconData> {
  const [magic, version = 0, storedChecksum, labelLength = 0] = packed;
  if (magic !== MAGIC) return refuse('bad-lexicon', 'It is not a packed lexicon.');
  if (version > LATEST_VERSION) return NEWER_FORMAT;
  if (version < 1 || labelLength < 0) return DAMAGED;
  if (storedChecksum !== checksum(packed.subarray(CHECKED_FROM))) return DAMAGED;

  let offset = HEADER_LENGTH;
  const take = (length: number) => packed.subarray(offset, (offset += length));
  const json = parseJson(new TextDecoder().decode(take(labelLength)), 'bad-lexicon');
  const label = json.ok ? check(labelSchema, json.value, 'bad-lexicon') : json;
  if (!label.ok) return DAMAGED;
  const { name, tileSet, root, wordCount, slotCount, definitionBytes } = label.value;
  const graph = { slots: take(slotCount), ranks: take(slotCount), root, wordCount };
  const familiar = new WordSet(take(Math.ceil(wordCount / 32)));
  const sheet = take(Math.ceil(definitionBytes / INT_BYTES));
  if (offset !== packed.length) return DAMAGED;
  const definitions = new Uint8Array(sheet.buffer, sheet.byteOffset, definitionBytes);
  return ok({ name, tileSet, graph, familiar, definitions });
}

/** Text, filled out with spaces to a whole number of integers. */
function padded(text: Uint8Array): Int32Array {
  const bytes = new Uint8Array(Math.ceil(text.length / INT_BYTES) * INT_BYTES).fill(SPACE);
  bytes.set(text);
  return asIntegers(bytes);
}

function asIntegers(bytes: Uint8Array): Int32Array {
  const aligned = bytes.byteOffset % INT_BYTES === 0 ? bytes : new Uint8Array(bytes);
  return new Int32Array(aligned.buffer, aligned.byteOffset, Math.floor(bytes.length / INT_BYTES));
}

function checksum(integers: Int32Array): number {
  let hash = 0;
  for (let index = 0; index < integers.length; index++) {
    hash = (Math.imul(hash, 31) + integers[index]!) | 0;
  }
  return hash;
}
