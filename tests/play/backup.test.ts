import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { bytesOf, textOf } from '../../src/core/data-folder.ts';
import { ok, unwrap } from '../../src/core/result.ts';
import { replayRecord } from '../../src/games/catalogue.ts';
import { gridGame } from '../../src/games/grid/game.ts';
import { namedForRecords } from '../../src/lexicon/fingerprint.ts';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { writeArchive } from '../../src/play/backup/archive.ts';
import { exportBackup } from '../../src/play/backup/export.ts';
import { importFile } from '../../src/play/backup/import.ts';
import { describeImport } from '../../src/play/backup/report.ts';
import { keepCopy } from '../../src/play/game-lexicons.ts';
import { writeRecord } from '../../src/play/record.ts';
import { lexiconOf, play, refusal, start, tileSetOf } from '../support/games.ts';
import { memoryHome } from '../support/memory-home.ts';

const club = lexiconOf('cat dog quiz', { name: 'club' });
const dealt = start(gridGame, namedForRecords(club), { board: 'CATV/DOGV/QUIZ/VVVV' });
const [CAT, DOG, QUIZ] = ['play cat a1 b1 c1', 'play dog a2 b2 c2', 'play quiz a3 b3 c3 d3'];

const zipOf = async (home) => (await exportBackup(home)).file;
const read = (file, home) => importFile(file, { ...home, replay: replayRecord, now: new Date(0) });
const send = async (from, to) => unwrap(await read(await zipOf(from), to));
const save = (home, ...moves) => home.saves.newSlot().save(play(dealt, ...moves));
const withScoreToBeat = (played) => ({ ...played, record: { ...played.record, toBeat: 60 } });
const gamesOn = (home, shelf) => home.saves.list(shelf, expect.unreachable);
const wordsOf = ({ record }) => record.moves.flatMap(({ move }) => move?.split(' ')[1] ?? []);
const wordsOn = async (home, shelf) =>
  (await gamesOn(home, shelf)).map((game) => wordsOf(game).join()).sort();

async function playOn(home, ...moves) {
  const [{ slot }] = await gamesOn(home, 'playing');
  await slot.save(play(dealt, ...moves));
}

async function fullHome() {
  const home = memoryHome();
  await save(home, CAT);
  await save(home, DOG, 'finish');
  await keepCopy(home.words, dealt.lexicon);
  await home.words.keepList(club);
  await home.words.keepTileSet(tileSetOf('A B C'));
  await home.words.changeOwnWords(() => ok([{ word: 'doggo', allowed: true }]));
  return home;
}

test('everything comes back as it was, and coming again changes nothing', async () => {
  const [from, to] = [await fullHome(), memoryHome()];
  expect(describeImport(await send(from, to))).toEqual([
    'Added 2 games, 1 word list, 1 tile set and 1 own word.',
  ]);
  expect(to.files).toEqual(from.files);
  expect(describeImport(await send(from, to))).toEqual([
    'There was nothing new.',
    '2 games were here already.',
  ]);
  expect(to.files).toEqual(from.files);
});

describe('a game that is in both places', () => {
  async function shared() {
    const [one, other] = [memoryHome(), memoryHome()];
    await save(one, CAT);
    await send(one, other);
    return [one, other];
  }

  test('takes the later stage, whichever way it goes', async () => {
    const [one, other] = await shared();
    await playOn(one, CAT, DOG);
    expect(await send(other, one)).toMatchObject({ known: 1 });
    expect(await send(one, other)).toMatchObject({ continued: 1 });
    await playOn(other, CAT, DOG, QUIZ);
    await send(other, one);
    expect(await wordsOn(one, 'playing')).toEqual([]);
    expect(one.files).toEqual(other.files);
  });

  test('is kept twice if it went two ways, and each goes on being followed', async () => {
    const [one, other] = await shared();
    await playOn(one, CAT, DOG);
    await playOn(other, CAT, QUIZ);
    await send(other, one);
    expect(await wordsOn(one, 'playing')).toEqual(['CAT,DOG', 'CAT,QUIZ']);
    await playOn(other, CAT, QUIZ, DOG);
    await send(other, one);
    expect(await wordsOn(one, 'playing')).toEqual(['CAT,DOG']);
    expect(await wordsOn(one, 'finished')).toEqual(['CAT,QUIZ,DOG']);
  });

  test('is one Daily, though a challenge has given it a score to beat', async () => {
    const [one, other] = [memoryHome(), memoryHome()];
    const daily = play(start(gridGame, await loadLexicon(), { date: '2027-01-02' }), 'finish');
    const slot = one.saves.newSlot();
    await slot.save(daily);
    await send(one, other);
    await slot.save(withScoreToBeat(daily));
    expect(await send(one, other)).toMatchObject({ known: 1 });
    expect(await gamesOn(other, 'finished')).toHaveLength(1);
  });

  test('is not mistaken for a challenge on its tiles', async () => {
    const [one, other] = [memoryHome(), memoryHome()];
    await one.saves.newSlot().save(withScoreToBeat(dealt));
    await save(other, CAT);
    await send(other, one);
    expect(await wordsOn(one, 'playing')).toEqual(['', 'CAT']);
  });

  test('is not mistaken for one that had help', async () => {
    const [one, other] = [memoryHome(), memoryHome()];
    await one.saves.newSlot().save(play(dealt.assisted(), CAT, 'finish'));
    await save(other, CAT, 'finish');
    await send(other, one);
    expect(await one.saves.personalBest(dealt)).toBe(play(dealt, CAT).scores[0]);
  });
});

test('whatever two homes hold, a merge loses no line of play and settles at once', async () => {
  const games = fc.array(fc.shuffledSubarray([CAT, DOG, QUIZ]), { maxLength: 4 });
  const lines = async (home) => [
    ...(await wordsOn(home, 'playing')),
    ...(await wordsOn(home, 'finished')),
  ];
  const property = fc.asyncProperty(games, games, async (ours, theirs) => {
    const [here, there, fresh] = [memoryHome(), memoryHome(), memoryHome()];
    for (const moves of ours) await save(here, ...moves);
    for (const moves of theirs) await save(there, ...moves);
    await send(there, fresh);
    expect(fresh.files).toEqual(there.files);

    const before = [...(await lines(here)), ...(await lines(there))];
    await send(there, here);
    const after = await lines(here);
    expect(before.filter((line) => !after.some((kept) => kept.startsWith(line)))).toEqual([]);
    const settled = new Map(here.files);
    await send(there, here);
    expect(here.files).toEqual(settled);
  });
  await fc.assert(property, { numRuns: 40 });
});

test('the higher best stands, whichever home had it', async () => {
  for (const [ours, theirs] of [
    [CAT, QUIZ],
    [QUIZ, CAT],
  ]) {
    const [here, there] = [memoryHome(), memoryHome()];
    await save(here, ours, 'finish');
    await save(there, theirs, 'finish');
    await send(there, here);
    expect(await wordsOn(here, 'best')).toEqual(['QUIZ']);
  }
});

test('what is here stands, and a different list with its name comes in beside it', async () => {
  const [here, there] = [memoryHome(), await fullHome()];
  await here.words.keepList(lexiconOf('eel', { name: 'club' }));
  await here.words.changeOwnWords(() => ok([{ word: 'DOGGO', allowed: false }]));
  here.settings = { theme: 'dark' };
  there.settings = { theme: 'light', sound: true, list: 'club' };
  expect((await send(there, here)).settings).toEqual({ sound: true, list: 'club-2' });
  await send(here, there);
  await send(there, here);
  expect(await here.words.listNames()).toEqual(['club', 'club-2']);
  expect(unwrap(await here.words.list('club')).words()).toEqual(['EEL']);
  expect(unwrap(await here.words.ownWords())).toEqual([{ word: 'DOGGO', allowed: false }]);
});

test('a damaged save is exported as it is, and named while the rest come in', async () => {
  const home = await fullHome();
  const cheat = { ...dealt.record, moves: [{ seat: 0, move: 'play CAT a1 a4 c1' }] };
  home.files.set('games/playing/torn.json', bytesOf('{"format":'));
  home.files.set('games/finished/cheat.json', bytesOf(writeRecord(cheat)));
  home.files.set('lists/torn.lexicon', club.pack().subarray(0, 100));
  expect(textOf(unzipSync(await zipOf(home))['games/playing/torn.json'])).toBe('{"format":');
  const { added, faults } = await send(home, memoryHome());
  expect(added).toMatchObject({ games: 2, lists: 1 });
  expect(faults.map(({ path }) => path).sort()).toEqual([
    'games/finished/cheat.json',
    'games/playing/torn.json',
    'lists/torn.lexicon',
  ]);
});

test('a changed byte anywhere never brings in anything that was not exported', async () => {
  const from = await fullHome();
  const zip = await zipOf(from);
  const exported = new Set([...from.files.values()].map(textOf));
  const change = [fc.nat(zip.length - 1), fc.integer({ min: 1, max: 255 })];
  const property = fc.asyncProperty(...change, async (index, bits) => {
    const to = memoryHome();
    const result = await read(zip.with(index, zip[index] ^ bits), to);
    expect([...to.files.values()].map(textOf).filter((file) => !exported.has(file))).toEqual([]);
    if (!result.ok) expect(to.files.size).toBe(0);
    else if (to.files.size < from.files.size) expect(result.value.faults).not.toEqual([]);
  });
  await fc.assert(property, { numRuns: 200 });
});

test('no name in the file becomes a path', async () => {
  const record = { ...dealt.record, saved: { id: '../../game', at: new Date(0).toISOString() } };
  const files = Object.entries({
    'games/playing/../../../entry.json': bytesOf(writeRecord(record)),
    'lists/a.lexicon': club.named('../../list').pack(),
    'lists/b.lexicon': club.named('english').pack(),
    'games/words/0123456789abcdef.lexicon': club.named('club@../../copy').pack(),
    '../notes.txt': bytesOf('hello'),
  });
  const home = memoryHome();
  const { faults } = unwrap(await read(writeArchive(new Map(files)), home));
  expect([...home.files.keys()].sort()).toEqual([
    expect.stringMatching(/^games\/playing\/[\w-]+\.json$/),
    'lists/english-2.lexicon',
    'lists/list.lexicon',
  ]);
  expect(faults).toEqual([{ path: '../notes.txt', message: 'It is no part of a backup.' }]);
});

test('a backup that a desktop has zipped again, in a folder, is the same', async () => {
  const from = await fullHome();
  for (const slash of ['/', '\\']) {
    const files = Object.entries({ ...unzipSync(await zipOf(from)), '.DS_Store': bytesOf('x') });
    const moved = files.map(([path, file]) => [`copy/${path}`.replaceAll('/', slash), file]);
    const to = memoryHome();
    expect(unwrap(await read(zipSync(Object.fromEntries(moved)), to)).faults).toEqual([]);
    expect(to.files).toEqual(from.files);
  }
});

test('one record comes in once, however an editor has saved it', async () => {
  const home = memoryHome();
  const text = JSON.stringify(play(dealt, CAT, 'finish').record, null, 2);
  expect(unwrap(await read(bytesOf(text), home)).added.games).toBe(1);
  expect(unwrap(await read(Buffer.from(`\uFEFF${text}`, 'utf16le'), home)).known).toBe(1);
  const backwards = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const reordered = JSON.stringify(JSON.parse(text, backwards));
  expect(unwrap(await read(bytesOf(reordered), home)).known).toBe(1);
  expect(await wordsOn(home, 'best')).toEqual(['CAT']);
});

test('the bests that are here are read once, however many come in', async () => {
  const [from, to] = [memoryHome(), memoryHome()];
  for (const letter of 'BCDEF') {
    const own = start(gridGame, club, { board: `CAT/DOG/VV${letter}` });
    await from.saves.newSlot().save(play(own, CAT, 'finish'));
  }
  await send(from, to);
  const reading = vi.spyOn(to.games, 'read');
  await send(from, to);
  expect(reading.mock.calls.filter(([shelf]) => shelf === 'best')).toHaveLength(5);
});

test('a file that is newer, too large or something else is refused, and changes nothing', async () => {
  const zip = await zipOf(await fullHome());
  const newer = bytesOf('{"format":"tilewright-backup","version":3}');
  // Stored files, whose sizes in the zip's directory are then raised.
  const swollen = Buffer.from(zipSync(unzipSync(zip), { level: 0 }));
  swollen.writeUInt32LE(600_000_000, swollen.lastIndexOf('PK\x01\x02') + 24);
  for (const [file, code] of [
    [zipSync({ ...unzipSync(zip), 'backup.json': newer }), 'newer-format'],
    [bytesOf(writeRecord({ ...dealt.record, version: 99 })), 'newer-format'],
    [swollen, 'over-limit'],
    [bytesOf(writeRecord({ ...dealt.record, seed: 'é'.repeat(1e6) })), 'over-limit'],
    [zip.subarray(0, zip.length / 2), 'bad-backup'],
    [zipSync({ 'holiday.jpg': bytesOf('x') }), 'bad-backup'],
    [bytesOf('cat\ndog\n'), 'bad-backup'],
    [new Uint8Array(), 'bad-backup'],
  ]) {
    const home = memoryHome();
    expect(await read(file, home)).toMatchObject(refusal(code));
    expect(home.files.size).toBe(0);
  }
});
