import { beforeEach, expect, test, vi } from 'vitest';
import { lexiconOf, refusal } from '../../support/games.ts';

const loadLexicon = vi.hoisted(() => vi.fn());
vi.mock('../../../src/library/load-in-browser.ts', () => ({ loadLexicon }));
vi.mock('../../../src/web/saving/browser-storage.ts', () => ({ store: undefined }));
vi.mock('../../../src/web/words/librarian.ts', () => ({ librarian: { ask: async () => null } }));

const words = lexiconOf('cat');

beforeEach(() => {
  vi.resetModules();
  loadLexicon.mockReset().mockRejectedValueOnce(new Error('offline')).mockResolvedValue(words);
});

test('the built-in list is fetched again after a failure, and then kept', async () => {
  const { builtInLexicon } = await import('../../../src/web/words/lexicons.ts');
  await expect(builtInLexicon()).rejects.toThrow('offline');
  expect([await builtInLexicon(), await builtInLexicon()]).toEqual([words, words]);
  expect(loadLexicon).toHaveBeenCalledTimes(2);
});

test('the Words screen says that its list did not load, until it does', async () => {
  const desk = new (await import('../../../src/web/words/desk.ts')).Desk();
  await desk.refresh();
  expect(desk.lexicon.value).toMatchObject(refusal('bad-lexicon'));
  await desk.refresh();
  expect(desk.lexicon.value.value).toBe(words);
});
