// Two independent answers to the perfect game: trying everything, and a general solver.

import { solveProgramme, writeProgramme } from '../../bench/peers/highs.ts';
import { tilesAlong } from '../../src/games/grid/grid.ts';
import { scoreWord } from '../../src/games/grid/scoring.ts';
import { slowPlacements } from './slow-finder.ts';

/** Each set of cells that a word covers, with its score. */
function choicesOn(lexicon, grid, { minLength, scoring, familiarOnly = false }) {
  const choices = new Map();
  for (const { number, path } of slowPlacements(lexicon, grid, minLength)) {
    if (familiarOnly && !lexicon.familiar.has(number)) continue;
    const cells = path.toSorted((a, b) => a - b);
    const score = scoreWord(scoring, lexicon.tileSet, tilesAlong(grid, path));
    choices.set(cells.join(), { cells, score });
  }
  return [...choices.values()];
}

/** Leaves the first free cell or covers it in every way, and so on. For grids up to 4×4. */
export function exhaustiveScore(lexicon, grid, options) {
  const choices = choicesOn(lexicon, grid, options);
  const known = new Map();
  const bestOn = (free) => {
    if (free.length === 0) return 0;
    if (!known.has(free.join())) {
      const totals = choices
        .filter(({ cells }) => cells[0] === free[0] && cells.every((cell) => free.includes(cell)))
        .map(({ cells, score }) => score + bestOn(free.filter((cell) => !cells.includes(cell))));
      known.set(free.join(), Math.max(bestOn(free.slice(1)), ...totals));
    }
    return known.get(free.join());
  };
  return bestOn([...grid.tiles.keys()]);
}

/** The optimum of the game as an integer programme, by HiGHS. */
export function highsScore(lexicon, grid, options) {
  return solveProgramme(writeProgramme(choicesOn(lexicon, grid, options)));
}
