import * as v from 'valibot';
import { type RefusalCode, type Result, refuse } from './result.ts';
import { check, parseJson } from './schema.ts';

/** A kind of JSON document that users keep from one release to the next. */
export interface StoredFormat {
  /** The fields that each such document starts with. */
  readonly stamp: { readonly format: string; readonly version: number };
  /** Completes "It is not …". */
  readonly description: string;
  readonly code: RefusalCode;
}

export const NEWER_FORMAT = refuse(
  'newer-format',
  'It was saved by a newer Tilewright. Update to open it.',
);

/** Reads a stored document, telling one of another kind or a later version from a damaged one. */
export function readStored<T>(
  text: string,
  { stamp, description, code }: StoredFormat,
  schema: v.GenericSchema<unknown, T>,
): Result<T> {
  // An editor may have added a byte order mark. Leading line ends count in an error's line number.
  const json = parseJson(text.replace(/^\uFEFF/, '').trimEnd(), code);
  if (!json.ok) return json;
  const stampSchema = v.object({ format: v.literal(stamp.format), version: v.number() });
  if (!v.is(stampSchema, json.value)) return refuse(code, `It is not ${description}.`);
  return json.value.version > stamp.version ? NEWER_FORMAT : check(schema, json.value, code);
}
