// One event's tokens, put into the terms of a transcript.

import { ok, type Result, refuse } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import { isCoordinate } from '../coordinates.ts';

type Action = { readonly move: string } | { readonly ruling: string };

export interface EventParts {
  /** As written, and often partial or empty. */
  readonly rack: string;
  readonly action: Action;
  readonly change: number;
  readonly total: number;
}

/** Some programs write a loss as `+-10`. Any text may follow the total. */
const NUMBERS = /^\+?(-?\d{1,6}) \+?(-?\d{1,6})(?: |$)/;
/** More than any event takes up to its total, so that an endless line costs nothing. */
const LONGEST_EVENT = 300;
/** In a rack, a tile that the annotator did not see. */
const UNKNOWN_TILE = '_';
/** Quackle writes this in place of a rack that it does not know. */
const UNKNOWN_RACK = 'UNKNOWN';

/** Returns the known tiles of a rack as written in an event or a `#rack` pragma. */
export function getKnownTiles(rack: string): string {
  return rack === UNKNOWN_RACK ? '' : rack.replaceAll(UNKNOWN_TILE, '');
}

/** Reads what follows `>nick:`, which has single spaces between its tokens. */
export function readEventParts(text: string): Result<EventParts> {
  const tokens = text.slice(0, LONGEST_EVENT).replace(/[−–]/g, '-').split(' ');
  const hasRack = !/^[-(]|\d/.test(tokens[0] ?? '');
  const rack = hasRack ? (tokens.shift() ?? '') : '';
  const what = tokens.shift() ?? '';
  const word = isCoordinate(what) ? tokens.shift() : undefined;
  const [, change, total] = NUMBERS.exec(tokens.join(' ')) ?? [];

  const action =
    word === undefined
      ? otherAction(what, change?.startsWith('-') ?? false)
      : { move: `${what} ${word}` };
  if (!action) {
    return refuse('bad-gcg', `${quote(text)} is no play, pass, exchange or other event of GCG.`);
  }
  if (change === undefined) {
    return refuse('bad-gcg', 'The event must end with its score and the new total, as in +32 32.');
  }
  return ok({ rack: getKnownTiles(rack), action, change: Number(change), total: Number(total) });
}

function otherAction(token: string, isLoss: boolean): Action | null {
  if (token === '-' || token === '-0') return { move: 'pass' };
  if (token === '--') return { ruling: 'withdrawn' };
  if (token.startsWith('-')) return { move: `exchange ${token.slice(1)}` };
  const [, inside] = /^\((.*)\)$/.exec(token) ?? [];
  if (inside === undefined) return null;
  if (inside.toLowerCase() === 'challenge') return { ruling: 'upheld' };
  // In capitals, it is four tiles.
  if (/^[Tt]ime$/.test(inside)) return { ruling: 'overtime' };
  return { ruling: `${isLoss ? 'left-with' : 'went-out'} ${inside}` };
}
