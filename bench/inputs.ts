// What the sections work on. It all follows from fixed seeds and the built-in list.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  english,
  type Game,
  type Grid,
  Lexicon,
  loadLexicon,
  Random,
  readGrid,
  Session,
  TileBag,
  unwrap,
} from 'tilewright';
import { at, range } from '../src/core/lists.ts';

/** About as many words as a tournament list has. */
export const LIST_WORDS = 275_000;

export const builtIn = await loadLexicon();

/** A path in the folder that main.ts makes for the run. */
export function scratchPath(...parts: readonly string[]): string {
  return join(at(process.argv, 2), ...parts);
}

/** A file that is made once, for all the sections that ask for it. */
function scratchFile(name: string, make: () => string | Uint8Array): string {
  const path = scratchPath(name);
  if (!existsSync(path)) writeFileSync(path, make());
  return path;
}

/** Handfuls of letters, each from a full bag. */
export function draws(count: number, tiles: number): string[] {
  const random = new Random(`draws of ${tiles}`);
  return range(count).map(() => english.writeTiles(new TileBag(english, random).draw(tiles)));
}

export function grids(count: number, size: number): Grid[] {
  return draws(count, size * size).map((letters) => unwrap(readGrid(english, letters)));
}

/**
 * A sorted file of so many words: the built-in ones, and then the start of one joined to the end of
 * another. Those read like English, but do not pack as tightly as a common prefix would let them.
 */
export function wordListFile(count: number): string {
  return scratchFile(`words-${count}.txt`, () => {
    const random = new Random('word list');
    const real = builtIn.words();
    const words = new Set(real.slice(0, count));
    while (words.size < count) {
      const [first, second] = [random.pick(real), random.pick(real)];
      words.add(first.slice(0, first.length / 2) + second.slice(second.length / 2));
    }
    return [...words].sort().join('\n').toLowerCase();
  });
}

/** About ten times the words of the built-in lexicon, with the same ones familiar. */
export function largeLexicon(): Lexicon {
  const packed = scratchFile('large.lexicon', () => {
    const words = readFileSync(wordListFile(10 * LIST_WORDS), 'utf8').split('\n');
    return Lexicon.fromWords(words, { isFamiliar: (word) => builtIn.isFamiliar(word) }).pack();
  });
  return unwrap(Lexicon.unpack(readFileSync(packed)));
}

/** Every position of a whole game, the finished one last. People follow their hints. */
export function playOut(game: Game, lexicon: Lexicon, seed: string, players?: string[]): Session[] {
  let session = unwrap(Session.start(game, { lexicon, players, seed }));
  const positions = [session];
  while (!session.isOver) {
    session = unwrap(session.play(session.botMove() ?? unwrap(session.hint()).hint.move));
    positions.push(session);
  }
  return positions;
}
