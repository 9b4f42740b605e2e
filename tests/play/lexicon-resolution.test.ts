import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { namedForRecords } from '../../src/lexicon/fingerprint.ts';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { formatLexiconNotice } from '../../src/play/lexicon-description.ts';
import { resolveLexicon } from '../../src/play/lexicon-resolution.ts';
import { english, tileSets } from '../../src/tiles/tile-sets.ts';
import { memoryHome } from '../support/memory-home.ts';

const builtIn = await loadLexicon();
const [french, spanish] = [tileSets.get('french'), tileSets.get('spanish')];

const createShortList = (name, tileSet = english) => Lexicon.fromWords(['sol'], { name, tileSet });
const createFullList = (name, tileSet = english) => builtIn.withTileSet(tileSet).named(name);

async function resolveAmong(lists, request) {
  const store = memoryHome().words;
  for (const list of lists) await store.keepList(list);
  return resolveLexicon({ tileSet: english, ...request }, { store, loadBuiltIn: loadLexicon });
}

test.each([
  ['the declared list', [createShortList('csw21')], { lexiconName: 'CSW21' }, 'csw21'],
  [
    'a declared name with a space',
    [createShortList('csw-21')],
    { lexiconName: 'CSW 21' },
    'csw-21',
  ],
  [
    'the built-in list for a missing one',
    [createFullList('club')],
    { lexiconName: 'CSW21' },
    'english',
  ],
  ['no short chosen list', [createShortList('week')], { chosenListName: 'week' }, 'english'],
  ['a full-size chosen list', [createFullList('club')], { chosenListName: 'club' }, 'club'],
  [
    'no chosen list in another language',
    [createFullList('mots', french)],
    { chosenListName: 'mots' },
    'english',
  ],
  [
    'the declared list before the chosen one',
    [createFullList('club')],
    { lexiconName: 'english', chosenListName: 'club' },
    'english',
  ],
  [
    'the list named after the tiles',
    [createShortList('french', french)],
    { tileSet: french },
    'french',
  ],
  [
    "a full-size list in the tiles' language",
    [createFullList('club'), createFullList('mots', french), createShortList('week', french)],
    { lexiconName: 'FRA20', tileSet: french, chosenListName: 'week' },
    'mots',
  ],
])('selects %s', async (_, lists, request, expected) => {
  expect(unwrap(await resolveAmong(lists, request)).name).toBe(expected);
});

test('a fingerprint finds the same words under another name', async () => {
  const lexiconName = namedForRecords(createShortList('club')).name;
  const lexicon = unwrap(await resolveAmong([createShortList('copy')], { lexiconName }));
  expect(formatLexiconNotice(lexicon, lexiconName)).toBe(
    'Moves are judged by the word list "club".',
  );
});

test('the notice names a missing list, the tiles and own words', () => {
  const lexicon = createShortList('mots', french).amended([{ word: 'zut', allowed: true }]);
  expect(formatLexiconNotice(lexicon, 'FRA20')).toBe(
    'Moves are judged by the word list "mots" and your own words on the french tiles, since "FRA20" is not here.',
  );
});

test.each([
  [createShortList('week', spanish), '"FISE2" is not here'],
  [createShortList('fise2'), 'was imported for the english tiles'],
])('refuses when no list suits the tiles (%#)', async (list, expected) => {
  const { message } = await resolveAmong([list], { lexiconName: 'FISE2', tileSet: spanish });
  expect(message).toContain(expected);
});

test.each([french, spanish])(
  'an English lexicon that a game on $name tiles declares is ignored',
  async (tileSet) => {
    const lists = [createShortList('csw21'), createShortList(tileSet.name, tileSet)];
    const lexicon = unwrap(await resolveAmong(lists, { lexiconName: 'CSW21', tileSet }));
    expect(lexicon.name).toBe(tileSet.name);
    expect(formatLexiconNotice(lexicon, 'CSW21')).toMatch(/since "CSW21" is for English\.$/);
  },
);
