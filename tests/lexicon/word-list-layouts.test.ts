import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { findEntries } from '../../src/lexicon/word-list/layout.ts';
import { readWordList } from '../../src/lexicon/word-list/reader.ts';

const wordsIn = (file) => unwrap(readWordList(file)).lexicon.words().join(' ');

function definitionsIn(file) {
  const { lexicon } = unwrap(readWordList(file));
  const found = lexicon.words().flatMap((word) => lexicon.define(word) ?? []);
  return Object.fromEntries(found.map(({ word, text }) => [word, text]));
}

describe('CAT, DOG and EEL are all that is read from', () => {
  test.each([
    ['CR line ends', 'dog\rcat\reel'],
    ['unseen characters', '\uFEFF\u00A0dog\u200B\nc\u00ADat\neel\u00A0'],
    ['quotes', '"dog"\n“cat”\n‘eel’'],
    ['comments', '# mine\ndog # a pet\n// more\ncat\n\n\neel'],
    ['phrases among words', 'dog\nice cream\ncat\n7 up\neel\ncatch 22'],
    ['a first entry that is a number', '06\n24/7-uur\ndog\ncat\neel'],
    ['affixes among words', 'dog\n-ing\ncat\nun-\neel\netc.'],
    ['a numbered list', 'Week 3 spellings\n1. dog\n2) cat\n(3) eel'],
    ['a numbered list with subheadings', 'Pets\n1. Dog\n2. Cat\nBonus\n3. Eel'],
    ['a bulleted list', 'Spelling list:\n- dog\n• cat\n* ice cream\n- eel'],
    ['a list pasted from a word processor', '1.\tdog\n2.\tcat\n3.\teel'],
    ['numbers across the page', '1. dog 2. cat 3. eel'],
    ['a one-word title', 'Pets\n\nCat\nDog\nEel'],
    ['a first word that stands apart', 'Cat\n\nDog\nEel'],
    ['Roman numerals', 'i. dog\nii. cat\n(iii) eel'],
    ['nested bullets', '•\tdog\no\tcat\n§\teel'],
    ['club marks', 'CAT#\nDOG+\nEEL$\nC++'],
    ['a closing full stop', 'dog, cat, eel.'],
    ['a closing abbreviation', 'dog, cat, eel, etc.'],
    ['a closing phrase', 'dog, cat, eel, rabbit and mouse'],
    ['a number among commas', 'dog, 42, cat, eel'],
    ['brackets', '[cat, dog, eel]'],
    ['a header of two rows', 'Details,Values\nword,count\ncat,5\ndog,7\neel,9'],
    ['lists side by side', 'Week 1,Week 2\ndog,cat\neel,'],
    ['lists side by side, pasted', 'Week 1\tWeek 2\ndog\tcat\neel\t'],
    ['a named word column', 'Spelling word,Difficulty\ndog,easy\ncat,hard\neel,fair'],
    ['a named word column in lower case', 'word,valid\ndog,yes\ncat,yes\neel,yes'],
    ['a title over a header', 'my pets\nword,level\ndog,1\ncat,1\neel,2'],
    ['a title with a comma', 'Club list (2026), three words.\n\ndog,3\ncat,4\neel,1'],
    ['a third column', 'cat,a pet,easy\ndog,it barks,easy\neel,you fish for it,hard'],
    [
      'labelled definitions',
      'cat n. a pet\nice cream n. a pudding\ndog v. to follow\neel n. a fish',
    ],
    ['a title over capitals', 'Animals\nDOG\nCAT\nEEL'],
    ['a worksheet', 'Name: Sam\nDate: 3 May\n\nDog\nCat\nEel\nTotal: 3'],
    ['a licence', 'Copy this list\nfreely\nand at will.\nSTART\nDOG\nCAT\nEEL'],
    ['a licence in comments', '# Copy it freely.\nSTART\nCAT\nDOG\nEEL'],
    ['commas', 'dog, ice cream, cat,eel'],
    ['commas over lines', 'dog, cat,\neel'],
    ['commas and semicolons', 'dog, cat; eel'],
    ['a comma after each word', 'dog,\ncat,\neel'],
    ['a label', 'Spelling list: dog, cat, eel'],
    ['labels', 'Week 1: dog, cat\nWeek 2: eel, cat'],
    ['spaces', 'week 3 spellings\ndog cat eel'],
    ['a lone header', 'Word\ndog\ncat\neel'],
    ['a lone header over a sorted list', 'word\ncat\ndog\neel'],
    ['a later word column', 'rank,word,freq\n1,dog,9\n2,cat,5\n3,eel,2'],
    ['an index column', ',word\n0,dog\n1,cat\n2,eel'],
    ['an unknown header', 'nom;antal\ndog;1,5\ncat;2,5\neel;3'],
    ['a spreadsheet', 'My list,\n,\nWord,Level\ndog,1\n#REF!,2\ncat,1\nWord,Level\neel,2'],
    ['parts of speech', 'dog,noun\ncat,noun\neel,verb'],
    ['numbers after', 'word count\ndog 5\ncat 3\nice cream 2\neel 1'],
    ['numbers before', '  120 dog\n   12 cat\n    1 eel'],
    ['a JSON array', '["dog", "cat", null, "ice cream", "eel"]'],
    ['JSON pairs', '[["dog", 3], ["cat", 2], ["eel", 1]]'],
    ['JSON keys', '{"dog": 1, "cat": 1, "eel": 1}'],
    ['wrapped JSON', '{"name": "pets", "data": {"words": ["dog", "cat", "eel"]}}'],
    [
      'JSON records by number',
      '{"1": {"word": "dog"}, "2": {"word": "cat"}, "3": {"word": "eel"}}',
    ],
    ['JSON Lines', '{"word": "dog"}\n{"word": "cat"}\n{"word": "eel"}\n'],
    ['JSON in a script', '// mine\nconst words = ["dog", "cat", "eel"];'],
  ])('%s', (_, file) => {
    expect(wordsIn(file)).toBe('CAT DOG EEL');
  });
});

describe('definitions are kept from', () => {
  test.each([
    ['tabs', 'cat\ta pet, furry\ndog\ta loyal pet'],
    ['colons', 'cat: a pet, furry\ndog: a loyal pet\nice cream: a sweet'],
    ['dashes', '1. Cat - a pet, furry\n2. Dog – a loyal pet\n3. X-ray - a picture'],
    ['capitals', 'CAT a pet, furry\nDOG a loyal pet\nICE CREAM a sweet'],
    ['spaces', 'cat a pet, furry\ndog a loyal pet\nice cream a sweet'],
    ['aligned columns', 'cat    a pet, furry\ndog    a loyal pet'],
    ['quoted cells', 'Meaning,Word\n"a pet, furry",cat\n"a loyal\npet",dog'],
    ['unquoted cells', 'cat,a pet, furry\ndog,a loyal pet'],
    ['Markdown', '| Word | Meaning |\n|---|---|\n| cat | a pet, furry |\n| dog | a loyal pet |'],
    ['JSON keys', '{"cat": "a pet, furry", "dog": ["a loyal pet"]}'],
    ['JSON fields', '{"cat": {"def": "a pet, furry"}, "dog": {"def": "a loyal pet"}}'],
    ['JSON objects', '[{"word":"cat","def":"a pet, furry"},{"def":"a loyal pet","word":"dog"}]'],
    ['a repeat', 'cat: a pet, furry\ndog: a loyal pet\ncat: a whip'],
  ])('%s', (_, file) => {
    expect(wordsIn(file)).toBe('CAT DOG');
    expect(definitionsIn(file)).toEqual({ CAT: 'a pet, furry', DOG: 'a loyal pet' });
  });
});

test('a stray quote does not swallow the lines after it', () => {
  const file = 'cat\t"puss" to some\ndog\ta loyal pet\neel\ta "long" fish';
  expect(definitionsIn(file)).toEqual({
    CAT: '"puss" to some',
    DOG: 'a loyal pet',
    EEL: 'a "long" fish',
  });
});

test.each([
  ['word\nwork\nworld', 'WORD WORK WORLD'],
  ['word\nzebra\ncat', 'CAT WORD ZEBRA'],
  ['word,12\ncat,3\ndog,9', 'CAT DOG WORD'],
  ['word\ta unit of speech\ncat\ta small pet', 'CAT WORD'],
  ['START\nCAT\nDOG', 'CAT DOG START'],
  ['My club list\n\nCAT\nSTART\nDOG', 'CAT DOG START'],
  ['My club list\n\nSTART\nSTOP', 'START STOP'],
  ['Copy it freely.\nSTART\nCAT\nSTART', 'CAT START'],
])('WORD and START are entries in %j', (file, words) => {
  expect(wordsIn(file)).toBe(words);
});

test.each([
  ['pupil, teacher, desk\nword, sentence, comma\npen, ink, paper', 9],
  ['word, sentence, comma\npen, ink, paper', 6],
  ['sum,half,odd\nnumber,count,equal', 6],
  ['root, stem, leaf, type\npetal, seed, bud, bark', 8],
  ['cat\ta pet\ndog\ta hound\nterm\tdefinition\nzoo\ta park', 4],
  ['verb\tdoing word\nnoun\tnaming word\nadverb\tmodifying word', 3],
  ['cat\ndog\nTRUE\nFALSE\neel', 5],
])('no entry of %j is taken for a heading or a name', (file, words) => {
  expect(unwrap(readWordList(file)).report).toMatchObject({ words, skipped: [] });
});

test.each([
  ['Word,Plural\nmouse,mice', 'mice'],
  ['cat,a pet,easy\ndog,a hound,', 'easy'],
  ['word,count,note\ncat,1,\n,2,dog', 'dog'],
  ['{"words": ["cat", "dog"], "bonus": ["horse"]}', 'bonus: horse'],
  ['[{"word": "cat"}, {"word": "dog"}, "horse"]', 'horse'],
])('what is left over in %j is reported', (file, text) => {
  expect(unwrap(readWordList(file)).report.skipped).toContainEqual({
    reason: 'unused',
    count: 1,
    examples: [expect.objectContaining({ text })],
  });
});

test('every word of a file is in some entry, so none is lost unreported', () => {
  const first = fc.constantFrom(
    '',
    '',
    '',
    '1. ',
    '- ',
    '•\t',
    '12 ',
    '12,',
    ',',
    '\t',
    ': ',
    '[',
    'word,',
  );
  const between = fc.constantFrom(
    ',',
    ', ',
    '\t',
    '\t\t',
    ';',
    '|',
    ' ',
    '  ',
    ': ',
    ' - ',
    ' a ',
    ',7,',
  );
  const line = fc.tuple(first, fc.option(between, { freq: 2 }), fc.nat(3), fc.boolean());
  const property = fc.property(between, fc.array(line, { minLength: 1 }), (usual, lines) => {
    const words = [];
    const newWord = (hasCapital) => {
      const letters = [...String(words.length)].map((digit) => 'bcdfghjklm'[digit]).join('');
      words.push(`${hasCapital ? 'Q' : 'q'}${letters}z`);
      return words.at(-1);
    };
    const written = lines.map(([start, own, more, hasCapital]) => {
      const cells = [newWord(hasCapital), ...Array.from({ length: more }, () => newWord(false))];
      return start + cells.join(hasCapital ? (own ?? usual) : usual);
    });
    const entries = findEntries(written.join('\n'));
    fc.pre(entries.ok);
    let kept = '';
    entries.value(({ text, definition = '' }) => {
      kept += ` ${text} ${definition}`;
      return true;
    });
    expect(words.filter((word) => !kept.includes(word))).toEqual([]);
  });
  fc.assert(property, { numRuns: 2000 });
});

test.each([
  ['dog\tperro\ncat\tgato', /"dog perro" \(line 1\).*an entry or a definition/],
  ['English,Spanish\ndog,perro\ncat,gato', /"dog,perro" \(line 2\)/],
  ['AA\t\tHW\nAB\tCDFGJ\tAOSY\nAD\tBCDF\tDOSZ', /an entry or a definition/],
  ['AB,CDFGJ,AOSY\nAD,BCDF,DOSZ\nAE,GHK,D', /an entry or a definition/],
  ['dog,perro\ncat,gato', /"dog,perro" \(line 1\).*an entry or a definition/],
  ['ice cream\nhot dog', /"ice cream" \(line 1\) could be phrases/],
  ['cat small pet\ndog loyal friend\neel long fish', /could be phrases/],
  ['It was a dark night, and the rain fell.', /could be phrases/],
  ['pets: cat, dog\nfood: pie, jam', /could be a group of words/],
  ['{"pets": ["cat", "dog"], "food": ["pie"]}', /"pets" could be a word or the name of a group/],
  ['[{"a": "cat", "b": "gato"}]', /Which of the fields "a", "b"/],
  ['["cat", "dog"', /not valid JSON/],
  ['rank,word,count\n', /no words/],
  [' \n', /empty/],
  ['кот\nпёс', /no words that the tiles can spell.*"кот" \(line 1\)/],
  ['2\ncat/SM\ndog', /Hunspell.*plurals.*unmunch/],
  ['cat/SM\ndog/SM\n', /Hunspell/],
  ['SET UTF-8\nSFX S Y 1\n', /affix file/],
  ['%PDF-1.7\ncat', /PDF/],
  ['{\\rtf1 cat}', /RTF.*plain text/],
  ['<!DOCTYPE html><p>cat', /web page/],
  ['PK\x03\x04\0[Content_Types].xml', /document or spreadsheet.*CSV/],
  ['\xD0\xCF\x11\xE0\0', /document or spreadsheet/],
  ['PK\x03\x04\0words.txt', /Unpack/],
  ['\x1F\x8B\x08\0', /Unpack/],
])('%j is refused with its cause', (file, cause) => {
  expect(readWordList(file)).toMatchObject({
    code: 'bad-word-list',
    message: expect.stringMatching(cause),
  });
});
