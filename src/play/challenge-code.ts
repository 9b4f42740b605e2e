// A challenge as the end of a link: `VERSION.BODY.CHECK`. docs/formats.md has the format.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { ok, type Result, refuse } from '../core/result.ts';
import { check, parseJson, wholeNumber } from '../core/schema.ts';
import { quote } from '../core/text.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { getTileSetVersion, readTileSet } from '../tiles/tile-set-schema.ts';
import { isStandard, removeBlankOnlyLetters, tileSets } from '../tiles/tile-sets.ts';
import { personsSeat } from './describe.ts';
import { fieldsSchema, type GameRecord, RECORD } from './record.ts';

/** A game that has only been dealt, with a score to beat. */
export type Challenge = GameRecord & { readonly toBeat: number };

/**
 * In version 2 the name of a standard set includes its blank-only letters, and a set may be of
 * tile-set version 2. A link is written in the lowest version that can hold its tile set.
 */
const LATEST_VERSION = 2;
/** Hexadecimal, since chat apps leave a last `-` or `_` out of a link. */
const CHECK_DIGITS = 6;
const MAX_CODE_LENGTH = 4000;
const MAX_JSON_LENGTH = 16_000;
const MAX_SCORE = 100_000_000;

/** Text that most challenges repeat. Links already sent need it, so a change is a new version. */
const dictionary = strToU8(
  '["crossword",{"challenge":"void","minutes":null},["strip-classic",{"hand":"' +
    '["strip-words",{"multipliers":[3,1,2,1,1,2,1,3]},"strips":[[' +
    '["duel",{"turns":5,"refill":false},["human","easy","medium","greedy","expert"],{"bag":"' +
    '"size":4,"minLength":3,"scoring":"steps","afterWord":"keep","clock":180,"perfect":null' +
    '["grid",{"size":6,"minLength":1,"scoring":"length","afterWord":"consume","clock":0,"date":"202' +
    '},["human"],"english","english","",{"rounds":[{"grid":"' +
    '","bag":"","fair":true,"par":,"perfect":{"score":,"proven":true}}]},',
);

const bodySchema = v.strictTuple([
  v.string(),
  fieldsSchema,
  v.array(v.string()),
  v.unknown(),
  v.string(),
  v.string(),
  fieldsSchema,
  wholeNumber('The score', -MAX_SCORE, MAX_SCORE),
]);

const ASK_AGAIN = 'Ask for it again, and copy all of it.';
const DAMAGED = refuse('bad-link', `The challenge is cut short or damaged. ${ASK_AGAIN}`);
const TOO_LONG = refuse('over-limit', 'It is too long to be a challenge.');
const NEWER = refuse('newer-format', 'The challenge needs a newer Tilewright. Update to play it.');
export const NOT_A_GAME = refuse('bad-link', 'The challenge holds no game that can be played.');

export function writeChallenge(challenge: Challenge): string {
  const { game, options, players, tileSet, lexicon, seed, deal, toBeat } = challenge;
  const tiles = isStandard(tileSet) ? tileSet.name : tileSet;
  const json = JSON.stringify([game, options, players, tiles, lexicon, seed, deal, toBeat]);
  const body = base64urlnopad.encode(deflateSync(strToU8(json), { dictionary, level: 9 }));
  return `${getLinkVersion(tileSet)}.${body}.${checkOf(body)}`;
}

function getLinkVersion(tileSet: TileSet): number {
  if (!isStandard(tileSet)) return getTileSetVersion(tileSet);
  return tileSet.letters.some(({ count }) => count === 0) ? LATEST_VERSION : 1;
}

/** Checks a challenge's shape. `replay` checks its options and deal against the rules. */
export function readChallenge(code: string): Result<Challenge> {
  const unpacked = unpack(code);
  if (!unpacked.ok) return unpacked;
  const parsed = parseJson(unpacked.value.json, 'bad-link');
  const body = parsed.ok ? check(bodySchema, parsed.value, 'bad-link') : parsed;
  if (!body.ok) return NOT_A_GAME;
  const [game, options, players, tiles, lexicon, seed, deal, toBeat] = body.value;
  if (personsSeat({ players }) === null) return NOT_A_GAME;
  const tileSet = resolveTileSet(tiles, unpacked.value.version);
  if (!tileSet.ok) return tileSet;
  const unplayed = { moves: [], clocks: players.map(() => 0), assisted: false };
  const setup = { game, options, players, tileSet: tileSet.value, lexicon, seed, deal };
  return ok({ ...RECORD.stamp, ...setup, ...unplayed, toBeat });
}

function unpack(code: string): Result<{ version: number; json: string }> {
  if (code.length > MAX_CODE_LENGTH) return TOO_LONG;
  // A mail may have wrapped the line, and whatever follows the check is the rest of a sentence.
  const [prefix = '', body = '', rest = ''] = code.replace(/\s|%20|%0[AD]/gi, '').split('.');
  const version = /^[1-9]\d{0,2}$/.test(prefix) ? Number(prefix) : null;
  if (body !== '' && version !== null && version > LATEST_VERSION) return NEWER;
  if (version === null || !rest.startsWith(checkOf(body))) return DAMAGED;
  try {
    const json = strFromU8(inflateSync(base64urlnopad.decode(body), { dictionary }));
    return json.length > MAX_JSON_LENGTH ? TOO_LONG : ok({ version, json });
  } catch {
    return NOT_A_GAME;
  }
}

function checkOf(body: string): string {
  return bytesToHex(sha256(strToU8(body))).slice(0, CHECK_DIGITS);
}

function resolveTileSet(tiles: unknown, linkVersion: number): Result<TileSet> {
  if (typeof tiles === 'string') {
    const standard = tileSets.get(tiles);
    const lack = `The challenge’s tile set, ${quote(tiles)}, is not in this Tilewright.`;
    if (!standard) return refuse('bad-tile-set', lack);
    return ok(linkVersion === 1 ? removeBlankOnlyLetters(standard) : standard);
  }
  const own = readTileSet(tiles);
  if (!own.ok) return NOT_A_GAME;
  // Under a standard name, its scores would pass for those made with the standard tiles.
  const { name, language, letters, blanks } = own.value;
  return tileSets.has(name)
    ? readTileSet({ name: `altered ${name}`, language, letters, blanks })
    : own;
}
