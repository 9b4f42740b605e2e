import { at } from '../../core/lists.ts';
import { refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { cellNamed, type Path, writePath } from '../../games/grid/grid.ts';
import { findPaths } from '../../games/grid/paths.ts';
import type { GridTypes } from '../../games/grid/types.ts';
import { readPlayedWord } from '../../play/notation.ts';
import type { Session } from '../../play/session.ts';
import { sketchPaths } from './grid-drawing.ts';
import type { Question, Reply } from './screen.ts';
import { isInteractive } from './terminal.ts';

type GridSession = Session<GridTypes>;

const MOST_PATHS_SHOWN = 10;

export function askForWord(session: GridSession): Question<GridTypes> {
  const { grid, options, scores } = session.view(null);
  const isAlone = scores.length === 1;
  return {
    text: `Type a word, or ${isAlone ? '/finish' : '/pass'}.`,
    read(answer) {
      if (answer.startsWith('/')) {
        const isOffered = answer.toLowerCase() === (isAlone ? '/finish' : '/pass');
        const advice = isAlone
          ? 'Playing alone, type /finish to end the game.'
          : 'Type /pass. A grid ends when all pass in a row.';
        return isOffered ? { move: { kind: 'pass' } } : refuse('bad-notation', advice);
      }
      const { tileSet } = session.record;
      const [typed = '', ...cells] = answer.split(/\s+/);
      const word = readPlayedWord(tileSet, typed);
      const paths = word.ok ? findPaths(tileSet, grid, word.value) : word;
      if (!paths.ok) return paths;
      // Nobody should choose a path only to hear that it is no word, or when the tiles stay anyway.
      const first = { kind: 'play', path: at(paths.value, 0) } as const;
      const isChoice = options.afterWord !== 'keep' && session.play(first).ok;
      return isChoice ? narrow(session, paths.value, cells) : { move: first };
    },
  };
}

/** Keeps the paths through the named cells, and asks again if that leaves several. */
function narrow(session: GridSession, paths: readonly Path[], names: string[]): Reply<GridTypes> {
  const { size } = session.view(null).grid;
  const passes = (path: Path) => names.every((name) => path.includes(cellNamed(size, name) ?? -1));
  const [first, ...others] = paths.filter(passes);
  if (!first) {
    return refuse('wrong-tiles', `No path for that word goes through ${quote(names.join(' '))}.`);
  }
  return others.length === 0
    ? { move: { kind: 'play', path: first } }
    : { question: askForPath(session, [first, ...others]) };
}

function askForPath(session: GridSession, paths: readonly Path[]): Question<GridTypes> {
  const { grid } = session.view(null);
  const shown = paths.slice(0, MOST_PATHS_SHOWN);
  const choices = isInteractive
    ? sketchPaths(session.record.tileSet, grid, shown)
    : shown.map((path, index) => `${index + 1}) ${writePath(grid.size, path)}`);
  const unshown = paths.length > shown.length ? ` of ${paths.length}` : '';
  const request = `Which path${unshown}? Type 1-${shown.length}, a cell on it, or - to go back.`;
  return {
    text: [...choices, request].join('\n'),
    read(answer) {
      if (answer === '-') return { question: askForWord(session) };
      const path = shown[Number(answer) - 1];
      if (path) return { move: { kind: 'play', path } };
      return /^[a-z]\d/i.test(answer)
        ? narrow(session, paths, answer.split(/\s+/))
        : refuse('bad-notation', `${quote(answer)} is not one of the paths.`);
    },
  };
}
