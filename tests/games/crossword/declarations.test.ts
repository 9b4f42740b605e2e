// CGP opcodes and GCG pragmas that select a lexicon, tiles or rules.

import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src/core/result.ts';
import { crosswordTurns } from '../../../src/games/crossword/analysis.ts';
import { readCgp, readCgpNames, writeCgp } from '../../../src/games/crossword/cgp.ts';
import { readGcg } from '../../../src/games/crossword/gcg/read.ts';
import { writeGcg } from '../../../src/games/crossword/gcg/write.ts';
import { getExportName, getTileSetName } from '../../../src/lexicon/declared-names.ts';
import { TileSet } from '../../../src/tiles/tile-set.ts';
import { english, tileSets } from '../../../src/tiles/tile-sets.ts';

const POSITION = `${'15/'.repeat(14)}15 AERT/ 0/0 0`;
const HEADER = '#player1 a A\n#player2 b B\n';
const CURVE = '>a: ACERTUV 8D CURVE +26 26\n';
const FINGERPRINT = '@0123456789abcdef';

/** The English letters at 2 points each, so `8H AT` scores 8. */
function createFlatTileSet(name) {
  const letters = english.letters.map((letter) => ({ ...letter, points: 2 }));
  return new TileSet({ name, language: 'nb', letters, blanks: 2 });
}

const createCatalog = (sets, lists = {}) => ({
  tileSets: [...sets, ...Object.values(lists)],
  byListName: new Map(Object.entries(lists)),
});

test.each([
  ['CSW24X NWL2023 nswl23 OSPD4 TWL06 SOWPODS CEL America', 'english'],
  ['FRA24 ODS9', 'french'],
  ['RD29 Deutsch CGL', 'german'],
  ['FILE2017 FISE FISE-2', 'spanish'],
  ['OSPS50 osps', 'polish'],
  ['DSW25', 'dutch'],
  ['NSF25 norwegian', 'norwegian'],
  ['DISC2', 'catalan'],
  ['SLV26', 'slovene'],
  ['SAOL14', 'swedish'],
  ['club discovery fragments file:few.txt', undefined],
  [`file:few.txt${FINGERPRINT} rd1${FINGERPRINT}`, 'english'],
])('the lexicons %s imply the tile set %s', (lexiconNames, expected) => {
  for (const lexiconName of lexiconNames.split(' ')) {
    expect(getTileSetName({ lexiconName }), lexiconName).toBe(expected);
  }
});

test('a published lexicon is exported under the name that other programs use', () => {
  const names = [`csw21${FINGERPRINT}`, `club${FINGERPRINT}`, 'spanish', 'english'];
  expect(names.map(getExportName)).toEqual(['CSW21', `club${FINGERPRINT}`, 'spanish', undefined]);
});

describe('CGP', () => {
  test.each([
    ['lex CSW21; ld english;', 'CSW21', 'english'],
    ['-lex CSW21 -ld English', 'CSW21', 'English'],
    ['LEX CSW21;ld english', 'CSW21', 'english'],
    ['-tmr -2500/10000 -oru -lex NWL23;', 'NWL23', undefined],
    ['l1 CSW21; l2 NWL20; ld english;', 'CSW21', 'english'],
    ['bb 50; etl 7; mcnz 6; bdn CrosswordGame; var Classic;', undefined, undefined],
    ['-bdn standard15 -leaves CSW21 -numplays 5', undefined, undefined],
    ['cr 5pt; gid bb; ti 3000; to 60000; lm -BB 0;', undefined, undefined],
  ])('%s declares lexicon %s and tile set %s', (operations, lexiconName, tileSetName) => {
    const text = `${POSITION} ${operations}`;
    expect(unwrap(readCgpNames(text))).toEqual({ lexiconName, tileSetName });
    expect(readCgp(english, text)).toEqual(readCgp(english, POSITION));
  });

  test.each([
    ['bb 35;', '"bb 35"'],
    ['-lex CSW21 -bb 35', '"bb 35"'],
    ['lex CSW21; -bb 35', '"bb 35"'],
    ['etl 1;', '"etl 1"'],
    ['-mcnz 4', '"mcnz 4"'],
    ['-bdn standard21', '"bdn standard21"'],
    ['-var wordsmog', '"var wordsmog"'],
    ['ld norwegian;', 'the norwegian tiles'],
    ['-ld english_super', 'the english_super tiles'],
    ['lex DISC2;', 'the catalan tiles'],
    ['-lex FRA20', 'the french tiles'],
  ])('%s is refused on the English tiles', (operations, expected) => {
    expect(readCgp(english, `${POSITION} ${operations}`)).toMatchObject({
      code: 'bad-position',
      message: expect.stringContaining(expected),
    });
  });

  test('the writer declares the lexicon and any tile set', () => {
    const position = unwrap(readCgp(english, POSITION));
    expect(writeCgp(createFlatTileSet('flat'), position)).toBe(`${POSITION} ld flat;`);
    const text = writeCgp(english, position, 'fra 20;');
    expect(text).toBe(`${POSITION} lex fra_20_; ld english;`);
    expect(unwrap(readCgp(english, text))).toEqual(position);
  });
});

describe('GCG', () => {
  const readRecord = (text, catalog?) => unwrap(readGcg(text, undefined, catalog)).played.record;

  test.each([
    '#board-layout CrosswordGame',
    '#board-layout standard15',
    '#game-type classic',
    '#tile-set english set',
    '#tile-distribution English',
    `#cgp ${POSITION}`,
  ])('%s changes nothing', (pragma) => {
    expect(readRecord(`${HEADER}${pragma}\n${CURVE}`)).toEqual(readRecord(HEADER + CURVE));
  });

  test.each([
    ['#board-layout SuperCrosswordGame', '"SuperCrosswordGame", which #board-layout'],
    ['#game-board wide', '"wide", which #game-board'],
    ['#game-type classic_super', '"classic_super", which #game-type'],
    ['#lexicon NSF25', '"NSF25" is for the norwegian tiles'],
    ['#lexicon DISC2', '"DISC2" is for the catalan tiles'],
    ['#tile-distribution english_super', '"english_super" is not built in'],
    ['#tile-set norwegian set', '"norwegian" is not built in'],
    [`#cgp ${'15/'.repeat(7)}7AT6${'/15'.repeat(7)} / 0/4 0`, '#cgp sets up a position'],
  ])('%s is refused by name', (pragma, expected) => {
    const catalog = createCatalog([createFlatTileSet('flat')], { club: english });
    const { code, message } = readGcg(`${HEADER}${pragma}\n${CURVE}`, undefined, catalog);
    expect(code).toBe('bad-gcg');
    expect(message).toMatch(/^Line 3: /);
    expect(message).toContain(expected);
  });

  test.each([
    ['#tile-distribution Norwegian', createCatalog([createFlatTileSet('norwegian')]), 'norwegian'],
    ['#lexicon NSF25', createCatalog([createFlatTileSet('norwegian')]), 'norwegian'],
    ['#lexicon NSF25', createCatalog([], { nsf25: createFlatTileSet('norsk') }), 'norsk'],
    ['#lexicon Club', createCatalog([], { club: createFlatTileSet('flat') }), 'flat'],
    ['#tile-distribution norwegian', createCatalog([createFlatTileSet('norsk')]), 'norsk'],
    ['#title No tile set', createCatalog([createFlatTileSet('flat')]), 'flat'],
  ])('%s selects an imported tile set (%#)', (pragma, catalog, expected) => {
    expect(readRecord(`${HEADER}${pragma}\n>a: 8H AT +8 8`, catalog).tileSet.name).toBe(expected);
  });

  test("an imported list's tiles are used only if they fit the scores better than English", () => {
    const catalog = createCatalog([], { mots: tileSets.get('french') });
    expect(readRecord(`${HEADER}>a: 8H WE +22 22`, catalog).tileSet.name).toBe('french');
    expect(readRecord(`${HEADER}>a: 8H AT +4 4`, catalog).tileSet.name).toBe('english');
  });

  test('an export that names a list file is read on the English tiles', () => {
    const { tileSet } = readRecord(`${HEADER}#lexicon file:few.txt${FINGERPRINT}\n${CURVE}`);
    expect(tileSet.name).toBe('english');
  });

  test.each(['', '#lexicon FILE2017\n'])('UNKNOWN and _ are empty racks (%j)', (pragma) => {
    const events = '>a: UNKNOWN 8D CASTO +20 20\n>a: UNKNOWN (challenge) +5 25\n#rack2 _';
    const { played, warnings } = unwrap(readGcg(HEADER + pragma + events));
    expect(warnings).toEqual([]);
    expect(writeGcg(played)).toMatch(/>A: CASTO 8D CASTO \+20 20\n>A: {2}\(challenge\) \+5 25\n$/);
  });

  test.each([
    '#note: one\n#note: two',
    '#note:one\ntwo',
    '#note one\n#- two',
    '#note\n#- one\n#-\n#- two',
    '#- one\n#- two',
  ])('%j is a note of two lines', (note) => {
    const [{ events }] = crosswordTurns(unwrap(readGcg(HEADER + CURVE + note)).played);
    expect(events[0].note).toBe('one\ntwo');
  });

  test('#- continues a title and a description', () => {
    const { deal } = readRecord(`#title The\n#- club\n#- final\n#description a\n#- b\n${HEADER}`);
    expect(deal).toEqual({ title: 'The club final', description: 'a\nb' });
  });

  test("a player's name keeps its direction marks", () => {
    const text = '#player1 d\u200F דנה!\u200F\n#player2 b\n>d\u200F: (time) -10 -10';
    const { played } = unwrap(readGcg(text));
    expect(played.record.names).toEqual(['דנה!\u200F', 'b']);
    expect(readRecord(writeGcg(played)).names).toEqual(played.record.names);
  });
});
