import * as v from 'valibot';
import { sum } from '../core/lists.ts';
import type { Refusal, Result } from '../core/result.ts';
import { check, readWith, wholeNumber } from '../core/schema.ts';
import { NEWER_FORMAT } from '../core/stored.ts';
import { composed, quote } from '../core/text.ts';
import { MIDDLE_DOT, type Tile, TileSet, type TileSetData } from './tile-set.ts';

/** A set of letters must fit one 32-bit mask. */
export const MAX_LETTERS = 32;
export const MAX_TILES = 500;
/** In code points. */
export const LONGEST_FACE = 3;
const MAX_POINTS = 99;
const FACE = new RegExp(`^(\\p{L}{1,${LONGEST_FACE}}|\\p{L}${MIDDLE_DOT}\\p{L})$`, 'u');
/** Version 2 allows a middle dot in a face. */
const LATEST_VERSION = 2;

const letterSchema = v.object({
  face: v.string(),
  points: wholeNumber("A tile's points", 0, MAX_POINTS),
  count: wholeNumber("A letter's count", 0, MAX_TILES),
});

const dataSchema: v.GenericSchema<unknown, TileSetData> = v.object({
  name: v.pipe(
    v.string(),
    v.regex(/^(\P{C}|\u200D){1,40}$/u, "A tile set's name must be 1 to 40 printable characters."),
  ),
  language: v.pipe(
    v.string(),
    v.regex(/^[a-z]{2,3}(-[A-Z]{2})?$/, 'The language must be a code such as en or pt-BR.'),
  ),
  letters: v.pipe(
    v.array(letterSchema),
    v.maxLength(
      MAX_LETTERS,
      ({ received }) =>
        `A tile set may have at most ${MAX_LETTERS} letters, and this has ${received}.`,
    ),
    v.check((letters) => countTiles(letters) > 0, 'The tile set has no tiles.'),
  ),
  blanks: v.optional(wholeNumber('The number of blanks', 0, MAX_TILES), 0),
});

function countTiles(letters: TileSetData['letters']): number {
  return sum(letters.map(({ count }) => count));
}

function inUpperCase(data: TileSetData): TileSetData {
  const letters = data.letters.map((letter) => ({
    ...letter,
    face: composed(letter.face.toLocaleUpperCase(data.language)),
  }));
  return { ...data, letters };
}

/** Checked in upper case, which may be longer: ß becomes SS. */
function faultyFace({ letters }: TileSetData): string | undefined {
  return letters.find(({ face }) => !FACE.test(face))?.face;
}

function repeatedFace({ letters }: TileSetData): string | undefined {
  const faces = letters.map(({ face }) => face);
  return faces.find((face, index) => faces.indexOf(face) !== index);
}

export const tileSetSchema: v.GenericSchema<unknown, TileSet> = v.pipe(
  dataSchema,
  v.check(
    ({ letters, blanks }) => countTiles(letters) + blanks <= MAX_TILES,
    `A tile set may have at most ${MAX_TILES} tiles.`,
  ),
  v.transform(inUpperCase),
  v.check(
    (data) => faultyFace(data) === undefined,
    ({ input }) => `The face ${quote(faultyFace(input) ?? '')} is not one to three letters.`,
  ),
  v.check(
    (data) => repeatedFace(data) === undefined,
    ({ input }) => `The letter ${repeatedFace(input) ?? ''} is listed twice.`,
  ),
  v.transform((data) => new TileSet(data)),
);

/** Checks a tile set that came from outside. */
export function readTileSet(data: unknown): Result<TileSet> {
  return refuseNewer(data) ?? check(tileSetSchema, data, 'bad-tile-set');
}

/** Tiles of this set, as numbers. */
export function tilesSchema({ letters }: TileSet): v.GenericSchema<unknown, readonly Tile[]> {
  return v.pipe(v.array(wholeNumber('A tile', 0, letters.length - 1)), v.maxLength(MAX_TILES));
}

/** Text that names tiles of this set, rewritten as `writeTiles` writes it. */
export function tileTextSchema(tileSet: TileSet): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    readWith((text: string) => tileSet.readTiles(text)),
    v.maxLength(MAX_TILES, `A bag may hold at most ${MAX_TILES} tiles.`),
    v.transform((tiles) => tileSet.writeTiles(tiles)),
  );
}

/** Returns the lowest version of the tile-set format that can hold `letters`. */
export function getTileSetVersion({ letters }: TileSetData): number {
  return letters.some(({ face }) => face.includes(MIDDLE_DOT)) ? LATEST_VERSION : 1;
}

/** Returns the JSON of a stored tile set. Version 1 has no `version` field. */
export function serializeTileSet(tileSet: TileSetData): string {
  const version = getTileSetVersion(tileSet);
  const { name, language, letters, blanks } = tileSet;
  return `${JSON.stringify({ ...(version > 1 && { version }), name, language, letters, blanks })}\n`;
}

/** Refuses `data` if its `version` is above LATEST_VERSION. Users' files may omit the field. */
export function refuseNewer(data: unknown): Refusal | null {
  const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(LATEST_VERSION)) });
  return v.is(newerSchema, data) ? NEWER_FORMAT : null;
}
