import * as v from 'valibot';
import { oneOf, readWith, wholeNumber } from '../../core/schema.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { MAX_TILES, tilesSchema } from '../../tiles/tile-set-schema.ts';
import { BLANK } from './board.ts';
import { readRackTiles, writeRackTiles } from './tile-text.ts';
import { CHALLENGE_RULES, type CrosswordMove, type CrosswordOptions } from './types.ts';

const MAX_MINUTES = 600;

export function optionsSchema(tileSet: TileSet): v.GenericSchema<unknown, CrosswordOptions> {
  return v.strictObject({
    challenge: v.optional(oneOf('The challenge rule', CHALLENGE_RULES), 'void'),
    minutes: v.optional(v.nullable(wholeNumber("The clock's minutes", 1, MAX_MINUTES)), null),
    drawOrder: v.optional(
      v.pipe(
        bagSchema(tileSet),
        v.transform((tiles) => writeRackTiles(tileSet, tiles)),
      ),
    ),
  });
}

/** Text that names the tiles of a bag. */
export function bagSchema(tileSet: TileSet) {
  return v.pipe(
    v.string(),
    readWith((text: string) => readRackTiles(tileSet, text)),
    v.maxLength(MAX_TILES, `A bag may hold at most ${MAX_TILES} tiles.`),
  );
}

export function moveSchema(tileSet: TileSet): v.GenericSchema<unknown, CrosswordMove> {
  const tileFrom = (first: number) => wholeNumber('A tile', first, tileSet.letters.length - 1);
  const placed = v.object({ square: v.number(), tile: tileFrom(0), blank: v.boolean() });
  return v.variant('kind', [
    v.object({ kind: v.literal('play'), placement: v.array(placed) }),
    v.object({ kind: v.literal('exchange'), tiles: v.array(tileFrom(BLANK)) }),
    v.object({ kind: v.literal('pass') }),
    v.object({ kind: v.literal('challenge'), words: v.optional(v.array(tilesSchema(tileSet))) }),
  ]);
}
