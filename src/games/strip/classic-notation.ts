import { ok, type Result } from '../../core/result.ts';
import { badNotation, splitVerb } from '../../play/notation.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { readCharacter } from './classic-hand.ts';
import type { StripClassicMove } from './classic-types.ts';

/** `place w 0`, or `quit`. */
export function writeMove(tileSet: TileSet, move: StripClassicMove): string {
  return move.kind === 'quit'
    ? move.kind
    : `place ${readCharacter(tileSet, move.letter) ?? move.letter} ${move.square}`;
}

export function readMove(text: string): Result<StripClassicMove> {
  const [verb, letter, square = '', extra] = splitVerb(text);
  if (verb === 'quit' && letter === undefined) return ok({ kind: verb });
  return verb === 'place' && letter !== undefined && /^\d+$/.test(square) && extra === undefined
    ? ok({ kind: verb, letter, square: Number(square) })
    : badNotation(text, '"place w 0" or "quit"');
}
