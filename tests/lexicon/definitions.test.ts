import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  defineFromSheets,
  findDefinition,
  sheetNameOf,
  writeDefinitions,
} from '../../src/lexicon/definitions.ts';

const sheetOf = (entries) => new TextDecoder().decode(writeDefinitions(entries));

describe('a sheet of definitions', () => {
  it('gives back the first text of each word, whatever characters they hold', () => {
    const awkward = fc.constantFrom('A', 'Ñ', '\n', '\r', '\t', '"', '\\', '[', ',', '\ud800');
    const text = fc.string({ unit: awkward, maxLength: 3 });
    fc.assert(
      fc.property(fc.array(fc.tuple(text, text)), text, (entries, other) => {
        const sheet = sheetOf(entries);
        for (const word of [other, ...entries.map(([listed]) => listed)]) {
          const first = entries.find(([listed]) => listed === word);
          expect(findDefinition(sheet, word)).toEqual(first ? { word, text: first[1] } : null);
        }
      }),
    );
  });

  it('does not take an entry from inside another one', () => {
    const sheet = sheetOf([['CATS', 'pets\n["CAT","forged"]\n']]);
    expect(findDefinition(sheet, 'CAT')).toBeNull();
  });
});

describe('defineFromSheets', () => {
  const entries = [
    ['CAFE', 'a small restaurant'],
    ['GOOSE', 'a bird; to prod'],
    ['GEESE', '', 'GOOSE'],
    ['GOOSED', 'to prod', 'GOOSE'],
  ];

  async function lookUp(word) {
    const read = [];
    const definition = await defineFromSheets(word, async (name) => {
      read.push(name);
      return sheetOf(entries.filter(([listed]) => sheetNameOf(listed) === name));
    });
    return { definition, read };
  }

  it('reads one sheet for a word in any case, with or without accents', async () => {
    expect(await lookUp('Café')).toEqual({
      definition: { word: 'CAFE', text: 'a small restaurant' },
      read: [sheetNameOf('CAFE')],
    });
  });

  it("gives a form its stem's text, unless it has its own", async () => {
    expect((await lookUp('geese')).definition).toEqual({
      word: 'GEESE',
      stem: 'GOOSE',
      text: 'a bird; to prod',
    });
    expect((await lookUp('goosed')).definition.text).toBe('to prod');
  });

  it('gives null for a word that is not there', async () => {
    expect((await lookUp('goo')).definition).toBeNull();
  });

  it.each(['', "cat's", '../x', '猫'])('reads nothing for %j, which is no word', async (text) => {
    expect(await lookUp(text)).toEqual({ definition: null, read: [] });
  });
});
