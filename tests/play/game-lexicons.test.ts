import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { gridGame } from '../../src/games/grid/game.ts';
import { namedForRecords } from '../../src/lexicon/fingerprint.ts';
import { freeName } from '../../src/lexicon/list-names.ts';
import { keepCopy, listOfRecord, pruneCopies } from '../../src/play/game-lexicons.ts';
import { english, tileSets } from '../../src/tiles/tile-sets.ts';
import { lexiconOf, start } from '../support/games.ts';
import { memoryHome } from '../support/memory-home.ts';

const club = lexiconOf('cat dog', { name: 'club' });
const named = namedForRecords(club);
const find = ({ words }, { name } = named) =>
  listOfRecord(words, { lexicon: name, tileSet: english }, expect.unreachable);

test('a fingerprint is a hash of the alphabet, the graph and the familiar words', () => {
  const hash = createHash('sha256').update(english.alphabet);
  hash.update(club.graph.slots).update(club.familiar.bits);
  expect(named.name).toBe(`club@${hash.digest('hex').slice(0, 16)}`);
});

test('a game finds its words under any name, and not other words under its name', async () => {
  const home = memoryHome();
  await home.words.keepList(lexiconOf('eel', { name: 'club' }));
  expect(await find(home)).toBeNull();
  await home.words.keepList(club.named('week-3'));
  expect(unwrap(await find(home))).toMatchObject({ name: named.name, size: 2 });
});

test('a damaged copy is reported, and mended by the next game with those words', async () => {
  const home = memoryHome();
  await keepCopy(home.words, named);
  for (const file of home.files.values()) file[50] ^= 1;
  expect((await find(home)).message).toMatch(/damaged/);
  await keepCopy(home.words, named);
  expect(unwrap(await find(home)).words()).toEqual(['CAT', 'DOG']);
});

test('pruning spares the copies of saved games and of the list in use', async () => {
  const home = memoryHome();
  const [inUse, spare] = ['eel', 'fox'].map((word) => namedForRecords(lexiconOf(word)));
  for (const list of [named, inUse, spare]) await keepCopy(home.words, list);
  await home.saves.newSlot().save(start(gridGame, named, { board: 'CAT/DOG/VVV' }));
  await pruneCopies(home.words, home.games, inUse.name);
  const found = await Promise.all([named, inUse, spare].map((list) => find(home, list)));
  expect(found.map(Boolean)).toEqual([true, true, false]);
});

test('an amended list remembers what it amends, whatever its name and tiles', () => {
  const amended = club.amended([{ word: 'cat', allowed: false }]);
  expect(namedForRecords(amended).unamended).toMatchObject({ name: named.name, size: 2 });
  for (const tileSet of [tileSets.get('french'), tileSets.get('spanish')]) {
    const moved = amended.withTileSet(tileSet);
    expect([moved.words(), moved.unamended.words()]).toEqual([['DOG'], ['CAT', 'DOG']]);
    expect(moved.unamended.tileSet).toBe(tileSet);
  }
});

test('a free name is numbered, and stays within the length of a name', () => {
  const long = 'a'.repeat(40);
  expect(freeName('Week 3', ['week-3', 'week-3-2'])).toBe('week-3-3');
  expect(freeName(long, [long])).toBe(`${'a'.repeat(38)}-2`);
  expect(freeName('../..', [])).toBe('imported');
});
