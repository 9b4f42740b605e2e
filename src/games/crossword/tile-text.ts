// Tiles as crossword players write them: `?` is a blank on a rack, and lower case one on the board.

import { ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { LONGEST_FACE } from '../../tiles/tile-set-schema.ts';
import { BLANK, type BoardTile, type RackTile } from './board.ts';

const BLANK_MARK = '?';
/** A face in brackets, or one character and its accents. A `?` before it makes it a blank. */
const WRITTEN_TILE = /\??(?:\[[^[\]]*\]|.\p{M}*)/gsu;

export function writeRackTiles(tileSet: TileSet, tiles: readonly RackTile[]): string {
  return tiles.map((tile) => (tile === BLANK ? BLANK_MARK : tileSet.writeTiles([tile]))).join('');
}

/** Reads tiles such as `RET?IN` or `[CH]ICO`, in any case, and keeps their order. */
export function readRackTiles(tileSet: TileSet, text: string): Result<RackTile[]> {
  const tiles: RackTile[] = [];
  for (const [index, part] of text.split(BLANK_MARK).entries()) {
    const read = tileSet.readTiles(part);
    if (!read.ok) return read;
    if (index > 0) tiles.push(BLANK);
    for (const tile of read.value) tiles.push(tile);
  }
  return ok(tiles);
}

export function writeBoardTile(tileSet: TileSet, { tile, blank }: BoardTile): string {
  const written = tileSet.writeTiles([tile]);
  if (!blank) return written;
  const lower = written.toLocaleLowerCase(tileSet.language);
  // Some scripts have no lower case.
  return lower === written ? BLANK_MARK + written : lower;
}

/** A solver reads millions of tiles, so those of one character are remembered. */
const knownTiles = new WeakMap<TileSet, Map<string, Result<BoardTile>>>();

export function readBoardTile(tileSet: TileSet, written: string): Result<BoardTile> {
  let known = knownTiles.get(tileSet);
  if (!known) knownTiles.set(tileSet, (known = new Map<string, Result<BoardTile>>()));
  let read = known.get(written);
  if (read) return read;
  read = parseBoardTile(tileSet, written);
  if (read.ok && written.length === 1) known.set(written, read);
  return read;
}

function parseBoardTile(tileSet: TileSet, written: string): Result<BoardTile> {
  const face = written.replace(/^\?/, '');
  const read = tileSet.readTiles(face);
  if (!read.ok) return read;
  const [tile] = read.value;
  if (tile === undefined) {
    return refuse('bad-tiles', `${quote(written)} names no letter. Write a blank's in lower case.`);
  }
  return ok({ tile, blank: face !== written || isLowerCase(face) });
}

export function isLowerCase(text: string): boolean {
  return /\p{Ll}/u.test(text) && !/\p{Lu}/u.test(text);
}

/** A word's tiles as written. Letters that make a face such as CH need no brackets in a word. */
export function splitWord(tileSet: TileSet, word: string): string[] {
  const pieces = word.match(WRITTEN_TILE) ?? [];
  const tiles: string[] = [];
  for (let index = 0; index < pieces.length; ) {
    let length = Math.min(LONGEST_FACE, pieces.length - index);
    const joined = () => pieces.slice(index, index + length).join('');
    const isOneFace = (text: string) => !text.includes('[') && tileSet.readWord(text)?.length === 1;
    while (length > 1 && !isOneFace(joined())) length--;
    tiles.push(length > 1 ? `[${joined()}]` : joined());
    index += length;
  }
  return tiles;
}

/** The reverse of `splitWord`. Where a C and an H would read as CH, every letter gets brackets. */
export function joinWord(tileSet: TileSet, tiles: readonly string[]): string {
  const word = tiles.join('');
  const hasLongFaces = tileSet.letters.some(({ face }) => face.length > 1);
  if (!hasLongFaces || splitWord(tileSet, word).length === tiles.length) return word;
  return tiles.map((tile) => tile.replace(/^\p{L}$/u, '[$&]')).join('');
}
