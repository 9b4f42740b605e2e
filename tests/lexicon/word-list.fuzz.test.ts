import { expect, test } from 'vitest';
import { judgeOwnWords, readOwnWords, writeOwnWords } from '../../src/lexicon/own-words.ts';
import { readWordList } from '../../src/lexicon/word-list/reader.ts';
import { describeReport } from '../../src/lexicon/word-list/report.ts';
import { english, tileSets } from '../../src/tiles/tile-sets.ts';
import { damagedBytes, damagedJson, damagedText, fuzz } from '../support/fuzz.ts';
import { lexiconOf } from '../support/games.ts';
import { useLexicon } from '../support/use-lexicon.ts';

const JSON_LISTS = [
  ['cat', 'dog', 'eel'],
  { title: 'Pets', words: [{ word: 'cat', definition: 'a pet' }, { word: 'dog' }] },
  { cat: 548, dog: 12 },
  { cat: { meaning: 'a pet' }, dog: { meaning: 'it barks' } },
  [
    ['word', 'count'],
    ['cat', 5],
  ],
];
const LISTS = [
  'dog\ncat\ncafé\n# more\nParis\nice cream\neel\n',
  'Copy this list freely.\nSTART\nCAT a small pet\nDOG an animal that barks\n',
  'Week 3 spellings\n1. dog 2. cat\n3. eel 4. año\n',
  'Pets: dog, cat, eel.\n',
  'dog cat eel\nant bee fly\n',
  'rank,word,count,definition\n1,cat,"5,480","a pet,\nsmall"\n2,dog,12,it barks\n',
  'Week 1\tWeek 2\ndog\tcat\neel\t\n',
  'ant;bee;cat\ndog;eel;fly\n',
  '548 cat\n12 dog\n3 eel\n',
  '- cat: a pet\n- dog - it barks\n- eel n. a fish\n',
  'cat   a pet     5\ndog   it barks  3\n',
  '{"word": "cat"}\n{"word": "dog"}\n',
  ...JSON_LISTS.map((list) => JSON.stringify(list)),
];

function readAndUse(file, tileSet = english) {
  const list = readWordList(file, { tileSet });
  if (list.ok) {
    useLexicon(list.value.lexicon);
    expect(describeReport(list.value.report).join()).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  }
  return list;
}

test('a damaged word list', async () => {
  await fuzz(damagedText(LISTS), 500, readAndUse);
  await fuzz(damagedJson(JSON_LISTS), 200, (json) => readAndUse(JSON.stringify(json)));
});

test.each(['english', 'polish'])('damaged bytes of a list for the %s tiles', async (name) => {
  const files = ['utf8', 'latin1', 'utf16le'].flatMap((encoding) =>
    LISTS.slice(0, 3).map((list) =>
      Buffer.from(encoding === 'latin1' ? list : `\uFEFF${list}`, encoding),
    ),
  );
  await fuzz(damagedBytes(files), 100, (file) => readAndUse(file, tileSets.get(name)));
});

test('damaged own words', async () => {
  const lexicon = lexiconOf('cat cats dog');
  const file = writeOwnWords([
    { word: 'doggo', allowed: true },
    { word: 'cat', allowed: false },
  ]);
  const read = (text) => {
    const own = readOwnWords(text);
    if (!own.ok) return own;
    useLexicon(lexicon.amended(own.value));
    expect(readOwnWords(writeOwnWords(own.value))).toEqual(own);
    return judgeOwnWords(own.value, [own.value[0]?.word ?? ''], 'forget');
  };
  await fuzz(damagedText([file]), 100, read);
  await fuzz(damagedJson([JSON.parse(file)]), 200, (json) => read(JSON.stringify(json)));
});
