import * as v from 'valibot';
import { ok, type Result, refuse } from '../../core/result.ts';
import { oneOf, readWith, wholeNumber } from '../../core/schema.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { MAX_SIZE, MIN_SIZE, readGrid, writeGrid } from './grid.ts';
import { AFTER_WORDS, type GridOptions, MODE_NAMES, MODES } from './modes.ts';
import { SCORINGS } from './scoring.ts';

const HIGHEST_MIN_LENGTH = 5;
const LONGEST_CLOCK = 3600;

const givenSchema = v.strictObject({
  mode: v.optional(oneOf('The mode', MODE_NAMES)),
  size: v.optional(wholeNumber('The size', MIN_SIZE, MAX_SIZE)),
  minLength: v.optional(wholeNumber('The minimum length', 1, HIGHEST_MIN_LENGTH)),
  scoring: v.optional(oneOf('The scoring', SCORINGS)),
  afterWord: v.optional(oneOf('What follows a word', AFTER_WORDS)),
  clock: v.optional(wholeNumber("The clock's seconds", 0, LONGEST_CLOCK)),
  board: v.optional(v.string()),
  date: v.optional(
    v.pipe(v.string(), v.check(isDate, 'The date must be a real one, written as 2027-01-31.')),
  ),
});

type Given = v.InferOutput<typeof givenSchema>;

/** Takes a `mode` too, which fills in whichever options are not given. */
export function gridOptionsSchema(tileSet: TileSet): v.GenericSchema<unknown, GridOptions> {
  return v.pipe(
    givenSchema,
    readWith((given: Given) => settle(tileSet, given)),
  );
}

function settle(tileSet: TileSet, given: Given): Result<GridOptions> {
  const preset = MODES[given.mode ?? 'classic'];
  const options = {
    size: given.size ?? preset.size,
    minLength: given.minLength ?? preset.minLength,
    scoring: given.scoring ?? preset.scoring,
    afterWord: given.afterWord ?? preset.afterWord,
    clock: given.clock ?? preset.clock,
  };
  if (given.date !== undefined || given.mode === 'daily') return settleDaily(options, given);
  if (given.board === undefined) return ok(options);

  const grid = readGrid(tileSet, given.board);
  if (!grid.ok) return grid;
  const { size, used } = grid.value;
  if (used.includes(true)) return refuse('bad-options', 'A game starts with a tile in every cell.');
  if (size !== (given.size ?? size)) {
    return refuse('bad-options', `The board has ${size} tiles a side, not ${options.size}.`);
  }
  return ok({ ...options, size, board: writeGrid(tileSet, grid.value) });
}

function settleDaily(options: GridOptions, { date, board }: Given): Result<GridOptions> {
  if (date === undefined) return refuse('bad-options', 'The Daily needs a date.');
  if (board !== undefined || JSON.stringify(options) !== JSON.stringify(MODES.daily)) {
    return refuse(
      'bad-options',
      'The Daily is the same for everyone, so it takes no other option.',
    );
  }
  return ok({ ...options, date });
}

/** `Date` would take the 30th of February for a day in March. */
function isDate(text: string): boolean {
  const date = new Date(text);
  return !Number.isNaN(date.getTime()) && date.toISOString() === `${text}T00:00:00.000Z`;
}
