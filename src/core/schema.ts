import { type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser';
import * as v from 'valibot';
import { ok, type RefusalCode, type Result, refuse } from './result.ts';
import { printable, quote } from './text.ts';

/** The missing token, by jsonc-parser's name for the error. */
const JSON_EXPECTATIONS: Readonly<Partial<Record<string, string>>> = {
  PropertyNameExpected: 'a name in double quotes',
  ValueExpected: 'a value',
  ColonExpected: 'a colon',
  CommaExpected: 'a comma',
  CloseBraceExpected: 'a closing }',
  CloseBracketExpected: 'a closing ]',
  EndOfFileExpected: 'the end of the text',
};

/** Turns unchecked input into a typed value, or refuses it by its first fault. */
export function check<T>(
  schema: v.GenericSchema<unknown, T>,
  input: unknown,
  code: RefusalCode,
): Result<T> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  // Our own messages are whole sentences; valibot's need the name of the field.
  if (issue.message.endsWith('.')) return refuse(code, issue.message);
  const field = v.getDotPath(issue);
  if (field === null) return refuse(code, `${printable(issue.message)}.`);
  if (issue.expected === 'never') return refuse(code, `There is no field ${quote(field)}.`);
  if (issue.input === undefined) return refuse(code, `The field ${quote(field)} is missing.`);
  return refuse(
    code,
    `The field ${quote(field)} cannot be ${quote(issue.received.replaceAll('"', ''))}.`,
  );
}

/** A whole number from `min` to `max`. `what` starts the message, as in "The size". */
export function wholeNumber(what: string, min: number, max: number) {
  const message = `${what} must be a whole number from ${min} to ${max}.`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

/** One of a few names. `what` starts the message. */
export function oneOf<const Names extends readonly string[]>(what: string, names: Names) {
  return v.picklist(names, `${what} must be one of: ${names.join(', ')}.`);
}

/** A step in a schema's pipe that hands the value to a reader of our own. */
export function readWith<Input, Output>(read: (input: Input) => Result<Output>) {
  return v.rawTransform<Input, Output>(({ dataset, addIssue, NEVER }) => {
    const result = read(dataset.value);
    if (result.ok) return result.value;
    addIssue({ message: result.message });
    return NEVER;
  });
}

/** Parses `text` as strict JSON. A refusal gives the line, column and cause of the first error. */
export function parseJson(text: string, code: RefusalCode): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch {
    return refuse(code, `It is not valid JSON.${describeSyntaxError(text)}`);
  }
}

/** `JSON.parse` reports no position in Safari, and none for an unexpected token in V8. */
function describeSyntaxError(text: string): string {
  let description = '';
  const onError: JSONVisitor['onError'] = (error, offset, length, lineIndex, columnIndex) => {
    const token = text.slice(offset, offset + length);
    const expectation = JSON_EXPECTATIONS[printParseErrorCode(error)];
    const cause =
      token === ''
        ? 'the text ends too soon'
        : expectation
          ? `expected ${expectation} before ${quote(token.replaceAll('"', ''))}`
          : `${quote(token.replaceAll('"', ''))} is not allowed here, or is badly quoted`;
    description = ` Line ${lineIndex + 1}, column ${columnIndex + 1}: ${cause}.`;
    throw new SyntaxError(description);
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Only an exception stops `visit`: that of `onError`, or a stack overflow on deep nesting.
  }
  return description;
}
