import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { builtInDefinitions } from '../../src/library/data-files.ts';
import { define as defineInBrowser } from '../../src/library/load-in-browser.ts';
import { define, loadLexicon } from '../../src/library/load-in-node.ts';

const lexicon = await loadLexicon();
const readSheet = (name) => readFileSync(new URL(name, builtInDefinitions()), 'utf8');
const sheets = readdirSync(builtInDefinitions()).map(readSheet);
const entries = sheets.flatMap((sheet) =>
  sheet
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line)),
);
const texts = new Map(entries.map(([word, text]) => [word, text]));

describe('the built-in definitions', () => {
  it('cover 97% of familiar words, and every word of one or two letters', () => {
    const words = lexicon.words();
    const familiar = words.filter((word) => lexicon.isFamiliar(word));
    expect(familiar.filter((word) => texts.has(word)).length / familiar.length).toBeGreaterThan(
      0.97,
    );
    expect(words.filter((word) => word.length <= 2 && !texts.has(word))).toEqual([]);
  });

  it('are all of legal words, each with text of its own or a stem that has some', () => {
    const faulty = entries.filter(
      ([word, text, stem]) => !lexicon.has(word) || !(text || texts.get(stem)),
    );
    expect(faulty).toEqual([]);
  });

  it('never give a slur as a meaning', () => {
    const slur = /ethnic slur|offensive (term|name)s? for/;
    expect(entries.filter(([, text]) => slur.test(text))).toEqual([]);
  });

  it('never explain an inoffensive word with an obscenity', () => {
    const obscenity = /\b(fuck|shit(?!ake)|cunt|whore|slut|piss)/i;
    expect(
      entries.filter(([word, text]) => obscenity.test(text) && !lexicon.isOffensive(word)),
    ).toEqual([]);
  });

  it('never break off mid-phrase', () => {
    const broken = /…|\b(who|which|and|or|the)$/;
    const cut = entries.filter(([, text]) => text.length > 100 && broken.test(text));
    expect(cut).toEqual([]);
  });

  it.each(['woman', 'baggage', 'doll', 'shrew', 'disabled'])(
    'demean nobody in %s',
    async (word) => {
      expect((await define(word)).text).not.toMatch(/mistress|woman|crippled/);
    },
  );

  it('come in small sheets', () => {
    expect(Math.max(...sheets.map((sheet) => sheet.length))).toBeLessThan(500_000);
  });

  it.each([
    ['dog', /^\(noun\) .*domesticated/],
    ['RUN', /^\(verb\) move fast/],
    ['Tiger', /^\(noun\) large feline/],
    ['who', /^\(pronoun\) what person/],
    ['us', /^\(pronoun\)/],
    ['sun', /^\(noun\) the star/],
    ['chink', /^\(noun\) a narrow opening/],
    ['bank', /money.*river/],
    ['party', /gathering.*political/],
    ['organs', /body.*instrument/],
    ['pupil', /learner.*eye/],
    ['rush', /hurriedly/],
    ['booked', /^\(verb\)/],
    ['left', /^\(verb\) go away.*as LEFT, \(adjective\)/],
    ['ground', /also a form of GRIND$/],
  ])('give the everyday sense of %s', async (word, meaning) => {
    expect((await define(word)).text).toMatch(meaning);
  });

  it.each(
    Object.entries({
      geese: 'GOOSE',
      wolves: 'WOLF',
      firemen: 'FIREMAN',
      cacti: 'CACTUS',
      running: 'RUN',
      went: 'GO',
      undergone: 'UNDERGO',
      saw: 'SEE',
      was: 'BE',
      are: 'BE',
      is: 'BE',
      better: 'GOOD',
      happiest: 'HAPPY',
      hoping: 'HOPE',
      hopping: 'HOP',
      singed: 'SINGE',
      panicked: 'PANIC',
      selfies: 'SELFIE',
    }),
  )('lead %s to %s', async (word, stem) => {
    expect(await define(word)).toEqual({
      word: word.toUpperCase(),
      stem,
      text: expect.stringMatching(/\w/),
    });
  });

  it.each(['seed', 'feed', 'bed', 'news', 'number', 'evening', 'cocoa', 'belay', 'lowly', 'its'])(
    'find no stem for %s',
    async (word) => {
      expect(await define(word)).not.toHaveProperty('stem');
    },
  );
});

describe('define, in a browser', () => {
  afterEach(() => vi.unstubAllGlobals());

  it.each(['/words', '/words/'])('fetches its sheet from %s', async (folder) => {
    vi.stubGlobal('fetch', async (url) => new Response(readSheet(url.replace(/^\/words\//, ''))));
    expect(await defineInBrowser('geese', folder)).toEqual(await define('geese'));
  });

  it('fails when the sheet is not served', async () => {
    vi.stubGlobal('fetch', async () => new Response('', { status: 404 }));
    await expect(defineInBrowser('cat')).rejects.toThrow('HTTP 404');
  });
});
