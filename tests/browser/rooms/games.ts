// How each kind of room is opened, and how a word is entered and a turn given up in it.

import { english } from '../../../src/tiles/tile-sets.ts';

const type = (page, tiles) => page.keyboard.type(english.spell(tiles).toLowerCase());
const typeWord = (page, { word }) => type(page, word);

function typePath(page, { path }, { grid }) {
  const tiles = path.map((cell) => grid.tiles[cell]);
  return type(page, tiles);
}

async function layTiles(page, { placement }) {
  for (const { square, tile } of placement) {
    await page.getByRole('gridcell').nth(square).click();
    await type(page, [tile]);
  }
}

const PASS_INSTEAD = ['Exchange', 'Pass instead'];

export const RACE = {
  kind: 'Grid race',
  id: 'grid',
  options: { Clock: '10 minutes' },
  enter: typePath,
  giveUp: ['Finish', 'Finish now'],
};

export const DUEL = {
  kind: 'Duel',
  id: 'duel',
  options: { 'Turns each': '3' },
  enter: typeWord,
  giveUp: ['Draw'],
};

export const GAMES = [
  { kind: 'Grid Versus', id: 'grid', enter: typePath, giveUp: ['Pass'] },
  { kind: 'Strip Words', id: 'strip-words', enter: typeWord, giveUp: PASS_INSTEAD },
  DUEL,
  { kind: 'Crossword', id: 'crossword', enter: layTiles, giveUp: PASS_INSTEAD },
  RACE,
];
