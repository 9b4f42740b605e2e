// A user's own tile set, from JSON or from a table. docs/tile-sets.md describes both.

import * as v from 'valibot';
import { visibleText } from '../core/decode.ts';
import { sum } from '../core/lists.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { check, parseJson } from '../core/schema.ts';
import { TileSet } from './tile-set.ts';
import { readTileSet, refuseNewer } from './tile-set-schema.ts';
import { english, removeBlankOnlyLetters, tileSets } from './tile-sets.ts';
import { isBlank, readTileTable, UNDETERMINED_LANGUAGE, unwrapFace } from './tile-table.ts';

export const MAX_TILE_SET_BYTES = 100_000;

const JSON_SHAPE = 'Write it as {"letters": [{"face": "A", "points": 1, "count": 9}]}.';

/**
 * A leading `[CH]` starts a table, not an array. The last alternative matches JSON behind a
 * comment, which is then refused as JSON and not as a table.
 */
const SIGN_OF_JSON = /^\s*(\{|\[(?!\p{L}))|"face"\s*:/u;

/** Converters from CSV write numbers in quotes. */
const numberSchema = v.union([v.number(), v.pipe(v.string(), v.digits(), v.transform(Number))]);

/** A tile set as its file gives it, with any blanks among its letters. */
const draftSchema = v.object({
  name: v.nullish(v.string()),
  language: v.nullish(v.string()),
  letters: v.array(
    v.object({
      face: v.pipe(v.string(), v.transform(unwrapFace)),
      points: numberSchema,
      count: numberSchema,
    }),
  ),
  blanks: v.nullish(numberSchema),
});
type Draft = v.InferOutput<typeof draftSchema>;

/** Reads a tile set, which is called `name` unless the file names it. */
export function readTileSetFile(file: Uint8Array | string, name: string): Result<TileSet> {
  if (file.length > MAX_TILE_SET_BYTES) {
    return refuse('over-limit', `A tile set's file may be at most ${MAX_TILE_SET_BYTES / 1e3} KB.`);
  }
  const text = visibleText(file);
  if (!text.ok) return text;
  const draft: Result<Draft> = SIGN_OF_JSON.test(text.value)
    ? readJson(text.value)
    : readTileTable(text.value);
  if (!draft.ok) return draft;
  const { letters } = draft.value;
  const language = draft.value.language ? inUsualCase(draft.value.language) : undefined;
  const blanks = letters.filter(({ face }) => isBlank(face));
  if (blanks.some(({ points }) => points !== 0))
    return refuse('bad-tile-set', "A blank's points must be 0.");
  const tileSet = readTileSet({
    name: draft.value.name ?? name,
    language: language ?? UNDETERMINED_LANGUAGE,
    letters: letters.filter(({ face }) => !isBlank(face)),
    blanks: draft.value.blanks ?? sum(blanks.map(({ count }) => count)),
  });
  return tileSet.ok ? ok(standardised(tileSet.value, language)) : tileSet;
}

/** `PT-br` gives `pt-BR`. */
function inUsualCase(language: string): string {
  return language
    .trim()
    .toLowerCase()
    .replace(/-.*/, (region) => region.toUpperCase());
}

/** The set in alphabetical order, and in the language of the standard set that it is most like. */
function standardised(
  { name, letters, blanks }: TileSet,
  statedLanguage: string | undefined,
): TileSet {
  const kindOf = (face: string) => letters.find((letter) => letter.face === face);
  const standardSets = [...tileSets.values()].flatMap((set) => [set, removeBlankOnlyLetters(set)]);
  const sameAlphabet = standardSets.filter(
    (set) => set.letters.length === letters.length && set.letters.every(({ face }) => kindOf(face)),
  );
  const samePoints = (set: TileSet) =>
    set.letters.every(({ face, points }) => kindOf(face)?.points === points);
  const model = sameAlphabet.find(samePoints) ?? sameAlphabet[0];
  const isEnglish = letters.every(({ face }) => /^([A-Z]|QU)$/.test(face));
  const language =
    statedLanguage ?? model?.language ?? (isEnglish ? english.language : UNDETERMINED_LANGUAGE);
  const inOrder =
    model?.letters.flatMap(({ face }) => kindOf(face) ?? []) ??
    letters.toSorted((a, b) => a.face.localeCompare(b.face, [language, 'en']));
  return new TileSet({ name, language, letters: inOrder, blanks });
}

function readJson(text: string): Result<Draft> {
  const json = parseJson(text, 'bad-tile-set');
  if (!json.ok) return json;
  const newer = refuseNewer(json.value);
  if (newer) return newer;
  const data = Array.isArray(json.value) ? { letters: json.value } : json.value;
  const draft = check(draftSchema, data, 'bad-tile-set');
  return draft.ok ? draft : refuse(draft.code, `${draft.message} ${JSON_SHAPE}`);
}
