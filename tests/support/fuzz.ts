// Damages good inputs, to show that a reader gives a value or a coded refusal, and nothing else.

import fc from 'fast-check';
import { expect } from 'vitest';

/** `npm run fuzz` multiplies every fuzz test's runs by this. */
const EFFORT = Number(process.env.FUZZ_EFFORT ?? 1);

const ODD_TEXT = [
  ...'\0\r\n\t "\'\\/,;:#>.-+?[](){}@%0159aZñİß\u0301\u202E\uFEFF\uFFFD\u001B',
  ...['\uD800', '\u{1F600}', '1e999', '-1', '99999999999999999999', '__proto__', 'constructor'],
];
const ODD_VALUES = [null, true, 0, -1, 0.5, 33, 1e9, 1e300, '', [], [[]], {}, ...ODD_TEXT];

/** Cuts a stretch out of a string or an array, repeats it, ends there, or puts something in its place. */
function spliced(join, oddPiece) {
  const edit = fc.record({
    at: fc.nat(),
    length: fc.oneof(fc.nat(2), fc.nat(60)),
    how: fc.constantFrom('cut', 'repeat', 'end', 'replace', 'overwrite', 'overwrite'),
    piece: oddPiece,
  });
  return edit.map(({ at, length, how, piece }) => (whole) => {
    const from = at % (whole.length + 1);
    const [before, stretch, after] = [
      whole.slice(0, from),
      whole.slice(from, from + length),
      whole.slice(from + length),
    ];
    const parts = {
      cut: [before, after],
      repeat: [before, stretch, stretch, after],
      end: [before],
      replace: [before, piece, after],
      overwrite: [before, piece, whole.slice(from + piece.length)],
    };
    return join(parts[how]);
  });
}

function damaged(samples, edit) {
  return fc
    .tuple(fc.nat(samples.length - 1), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([index, edits]) => edits.reduce((input, apply) => apply(input), samples[index]));
}

export function damagedText(samples) {
  return damaged(
    samples,
    spliced((parts) => parts.join(''), fc.constantFrom(...ODD_TEXT)),
  );
}

export function damagedBytes(samples) {
  const join = (parts) => new Uint8Array(Buffer.concat(parts));
  return damaged(samples, spliced(join, fc.uint8Array({ minLength: 1, maxLength: 4 })));
}

/** JSON values in which something, at any depth, is missing, repeated, misspelt or of another type. */
export function damagedJson(samples) {
  const edit = fc.record({
    path: fc.array(fc.nat(), { minLength: 1, maxLength: 6 }),
    value: fc.option(fc.constantFrom(...ODD_VALUES), { nil: undefined }),
    editText: spliced((parts) => parts.join(''), fc.constantFrom(...ODD_TEXT)),
    editList: spliced(
      (parts) => parts.flat(),
      fc.constantFrom(...ODD_VALUES).map((value) => [value]),
    ),
    keepsType: fc.boolean(),
  });
  const apply = (chosen) => (json) =>
    JSON.parse(JSON.stringify(changed(json, chosen.path, chosen) ?? null));
  return damaged(
    samples.map((sample) => JSON.parse(JSON.stringify(sample))),
    edit.map(apply),
  );
}

function changed(json, [step, ...deeper], edit) {
  const keys = typeof json === 'object' && json !== null ? Object.keys(json) : [];
  if (step !== undefined && keys.length > 0) {
    const key = keys[step % keys.length];
    const copy = Array.isArray(json) ? [...json] : { ...json };
    return Object.assign(copy, { [key]: changed(json[key], deeper, edit) });
  }
  if (!edit.keepsType) return edit.value;
  if (typeof json === 'string') return edit.editText(json);
  if (typeof json === 'number') return json + (edit.path.length % 2 ? 1 : -1);
  return Array.isArray(json) ? edit.editList(json) : edit.value;
}

/** Checks a reader's answer. A refusal has a code, and a sentence that is safe to print. */
export function expectValueOrRefusal(result) {
  if (result.ok) return;
  expect(result.code).toMatch(/^[a-z-]+$/);
  expect(result.message).toMatch(/^[^\p{Cc}\p{Bidi_Control}]{5,600}$/u);
}

/** Gives `read` this many inputs. It may go on to use what it read, and returns the reader's result. */
export async function fuzz(inputs, runs, read) {
  const property = fc.asyncProperty(inputs, async (input) =>
    expectValueOrRefusal(await read(input)),
  );
  await fc.assert(property, { numRuns: runs * EFFORT });
}
