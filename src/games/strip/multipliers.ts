import * as v from 'valibot';
import { wholeNumber } from '../../core/schema.ts';

export const DEFAULT_MULTIPLIERS: readonly number[] = [3, 1, 2, 1, 1, 2, 1, 3];
/** The terminal shows a multiplier as one digit. */
const MAX_MULTIPLIER = 9;
const MIN_SQUARES = 2;
const MAX_SQUARES = 15;
const SQUARES_MESSAGE = `A strip has ${MIN_SQUARES} to ${MAX_SQUARES} multipliers.`;

export const multipliersSchema = v.pipe(
  v.array(wholeNumber('A multiplier', 1, MAX_MULTIPLIER)),
  v.minLength(MIN_SQUARES, SQUARES_MESSAGE),
  v.maxLength(MAX_SQUARES, SQUARES_MESSAGE),
);

export const multipliersOption = v.optional(multipliersSchema, () => [...DEFAULT_MULTIPLIERS]);
