import { ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { badNotation, splitVerb } from '../../play/notation.ts';
import { cellNamed, tilesAlong, writePath } from './grid.ts';
import { type GridMove, type GridPlay, type GridState, playAlong } from './rules.ts';

/** `play CARE a1 b1 c1 d1`, or `pass`, which for one player is written `finish`. */
export function writeMove(state: GridState, move: GridMove): string {
  if (move.kind === 'pass') return state.rounds.length === 1 ? 'finish' : 'pass';
  return writePlay(state.grid.size, playAlong(state.tileSet, state, move.path));
}

export function writePlay(size: number, { word, path }: GridPlay): string {
  return `play ${word} ${writePath(size, path)}`;
}

export function readMove({ grid, tileSet }: GridState, text: string): Result<GridMove> {
  const [verb, word, ...names] = splitVerb(text);
  if ((verb === 'finish' || verb === 'pass') && word === undefined) return ok({ kind: 'pass' });
  if (
    verb !== 'play' ||
    word === undefined ||
    names.length === 0 ||
    names.length > grid.tiles.length
  ) {
    return badNotation(text, '"play CARE a1 b1 c1 d1", "pass" or "finish"');
  }

  const path = [];
  for (const name of names) {
    const cell = cellNamed(grid.size, name);
    if (cell === null) return refuse('no-such-square', `The grid has no tile ${quote(name)}.`);
    path.push(cell);
  }
  const spelt = tileSet.spell(tilesAlong(grid, path));
  if (spelt !== tileSet.spell(tileSet.readWord(word) ?? [])) {
    return refuse('wrong-tiles', `Those tiles spell ${spelt}, not ${quote(word)}.`);
  }
  return ok({ kind: 'play', path });
}
