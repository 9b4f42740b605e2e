import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { editWordList } from '../../scripts/word-data/word-list.ts';
import { loadLexicon } from '../../src/library/load-in-node.ts';

const lexicon = await loadLexicon();
const split = (text) => text.trim().split(/\s+/);

describe('the built-in list', () => {
  it.each([
    ['modern words and their inflections', 'ok zen emojis selfies vaped upvoted dashcam jpegs'],
    ['both spellings', 'colour color organise organize characterisation'],
    ['innocent words that blocklists catch', 'pawn hell class cocktail snigger spice raccoon'],
    ['slurs with an everyday innocent sense', 'chink dyke retard spade queer'],
    ['rare words', 'qi za cwm grebe'],
    ['words that players report missing', 'lede ledes niner ube exome beatdown'],
  ])('holds %s', (_kind, words) => {
    expect(split(words).filter((word) => !lexicon.has(word))).toEqual([]);
  });

  it.each([
    ['abbreviations and numerals', 'cm kb uk sj ms etc ii xiv ufo ufos aka'],
    ['inflections that nobody uses', 'anaesthetisations tonsillites mononucleosises'],
    ['words that are only slurs', 'kike kikes wop wops dagoes jewed poofter wetbacks'],
    ['slurs whose innocent sense is obscure', 'gook gooks faggot fagots coon trannies whitey'],
  ])('has no %s', (_kind, words) => {
    expect(split(words).filter((word) => lexicon.has(word))).toEqual([]);
  });

  it('has only A, I and O as one-letter words', () => {
    expect(lexicon.words().filter((word) => word.length === 1)).toEqual(['A', 'I', 'O']);
  });

  it('tells familiar words from rare ones', () => {
    const familiar = split('a cat geese cafe colour color selfie ok kale tram');
    const rare = split('qi za pyx alb yakka underneaths');
    expect([...familiar, ...rare].filter((word) => lexicon.isFamiliar(word))).toEqual(familiar);
  });

  it('has the familiar words of release 0.1.0, from which past Dailies are dealt', () => {
    const words = lexicon.words().filter((word) => lexicon.isFamiliar(word));
    expect(createHash('sha256').update(words.join('\n')).digest('hex')).toMatch(
      /^f74d21c61b9dd9a4/,
    );
  });

  it('keeps vulgar words legal but never familiar, in any form or compound', () => {
    const vulgar = /FUCK|SHIT|CUNT|BITCH|WHORE|SLUT|^(PISS|WANK|ARSEH|ASSH|CHINKS?$|DYKE)/;
    const words = lexicon.words().filter((word) => vulgar.test(word));
    expect(words).toContain('BULLSHITTED');
    expect(words.filter((word) => lexicon.isFamiliar(word))).toEqual([]);
  });
});

describe('editWordList', () => {
  const edit = (lists) =>
    editWordList(
      ['cat', 'cm', 'damn', 'kale', 'qua'],
      ['cat', 'damn', 'qua', 'kb'],
      (name) => lists[name] ?? [],
    );

  it('applies each list', () => {
    const { legal, familiar } = edit({
      'added-familiar': ['zen'],
      'added-rare': ['regex'],
      removed: ['cm'],
      familiar: ['kale'],
      unfamiliar: ['qua', 'damn'],
    });
    expect([...legal].sort()).toEqual(['cat', 'damn', 'kale', 'qua', 'regex', 'zen']);
    expect([...familiar].sort()).toEqual(['cat', 'kale', 'zen']);
  });

  it.each([
    ['added-familiar', 'cat'],
    ['added-rare', 'cat'],
    ['added-rare', 'X-ray'],
    ['removed', 'dog'],
    ['familiar', 'cat'],
    ['familiar', 'dog'],
    ['unfamiliar', 'kale'],
  ])('names the entry when %s holds %s', (list, word) => {
    expect(() => edit({ [list]: [word] })).toThrow(new RegExp(`${list}.txt.*: ${word}$`));
  });
});
