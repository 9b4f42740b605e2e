import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { bytesOf, textOf } from '../../src/core/data-folder.ts';
import { ok, unwrap } from '../../src/core/result.ts';
import { replayRecord } from '../../src/games/catalogue.ts';
import { readGcg } from '../../src/games/crossword/gcg/read.ts';
import { exportBackup } from '../../src/play/backup/export.ts';
import { importFile } from '../../src/play/backup/import.ts';
import { describeFault } from '../../src/play/backup/report.ts';
import { readChallenge, writeChallenge } from '../../src/play/challenge-code.ts';
import { readRecord, writeRecord } from '../../src/play/record.ts';
import { SHELVES } from '../../src/play/storage.ts';
import { codeAround, codeOfJson } from '../support/challenges.ts';
import { damagedBytes, damagedJson, damagedText, fuzz } from '../support/fuzz.ts';
import { play, tileSetOf } from '../support/games.ts';
import { memoryHome } from '../support/memory-home.ts';
import { SAMPLE_GCG, sampleGames, useFully, words } from '../support/sample-games.ts';

const saved = { id: '20270101T120000000Z-0123456789ab', at: '2027-01-01T12:00:00.000Z' };
const records = [...sampleGames, unwrap(readGcg(SAMPLE_GCG)).played].map(({ record }) => ({
  ...record,
  saved,
}));

/** The fields that the rules read get damage of their own, since most of a record is plain. */
const damagedRecords = fc.oneof(
  ...records.flatMap((record) => [
    damagedJson([record]),
    ...['options', 'deal', 'moves', 'tileSet', 'clocks'].map((field) =>
      damagedJson([record[field]]).map((value) => ({ ...record, [field]: value })),
    ),
  ]),
);

function replayAndUse(record) {
  const played = record.ok ? replayRecord(record.value) : record;
  if (played.ok) useFully(played.value);
  return played;
}

test('the games that are to be damaged are sound', () => {
  for (const record of records) expect(replayAndUse(ok(record)).ok).toBe(true);
});

test('a damaged record is refused, or can be reviewed, stored and played on', async () => {
  const texts = fc.oneof(
    { arbitrary: damagedRecords.map((json) => JSON.stringify(json)), weight: 4 },
    damagedText(records.map(writeRecord)),
  );
  await fuzz(texts, 200, (text) => replayAndUse(readRecord(text)));
});

test('a damaged or forged link is refused, or can be played and sent on', async () => {
  const codes = sampleGames.map(({ record }) => writeChallenge({ ...record, toBeat: 9 }));
  const bodies = sampleGames.map(({ record: { game, options, players, deal } }) => {
    return [game, options, players, 'english', 'english', 'seed', deal, 9];
  });
  const links = fc.oneof(
    damagedText(codes),
    damagedText(codes.map((code) => code.split('.')[1])).map(codeAround),
    { arbitrary: damagedJson(bodies).map((json) => codeOfJson(JSON.stringify(json))), weight: 3 },
  );
  await fuzz(links, 100, (code) => {
    const read = readChallenge(code);
    if (read.ok) expect(readChallenge(writeChallenge(read.value))).toEqual(read);
    return replayAndUse(read);
  });
});

async function sampleHome() {
  const home = memoryHome();
  await home.saves.newSlot().save(play(sampleGames[0], 'finish'));
  await home.saves.newSlot().save(sampleGames[3]);
  await home.words.keepList(words.named('club'));
  await home.words.keepTileSet(tileSetOf('A B C'));
  await home.words.changeOwnWords(() => ok([{ word: 'doggo', allowed: true }]));
  return { ...home, settings: { theme: 'dark', list: 'club' } };
}

/** With no checksums, the damage to a file's name or contents reaches its reader. */
function withOneFileDamaged(zip) {
  const files = unzipSync(zip, { filter: ({ name }) => name !== 'backup.json' });
  const manifest = bytesOf('{"format":"tilewright-backup","version":1,"checksums":{}}');
  const changes = Object.entries(files).flatMap(([path, file]) => [
    damagedText([path]).map((name) => ({ [name]: file })),
    (path.endsWith('.json')
      ? damagedJson([JSON.parse(textOf(file))]).map((json) => bytesOf(JSON.stringify(json)))
      : damagedBytes([file])
    ).map((damaged) => ({ [path]: damaged })),
  ]);
  return fc
    .oneof(...changes)
    .map((change) => zipSync({ ...files, ...change, 'backup.json': manifest }, { level: 0 }));
}

test('a damaged backup changes nothing if it is refused, and otherwise adds only sound games', async () => {
  const { file: zip } = await exportBackup(await sampleHome());
  await fuzz(fc.oneof(damagedBytes([zip]), withOneFileDamaged(zip)), 50, async (file) => {
    const here = { ...memoryHome(), replay: replayRecord, now: new Date(0) };
    await here.saves.newSlot().save(sampleGames[1]);
    const before = new Map(here.files);
    const report = await importFile(file, here);
    if (!report.ok) {
      expect(here.files).toEqual(before);
      return report;
    }
    for (const [path, kept] of before) expect(here.files.get(path)).toBe(kept);
    for (const fault of report.value.faults) expect(describeFault(fault)).not.toMatch(/\p{Cc}/u);
    for (const shelf of SHELVES) {
      const games = await here.saves.list(shelf, expect.unreachable);
      for (const { record } of games) unwrap(replayRecord(record));
    }
    const after = [...here.files.keys()];
    unwrap(await importFile(file, here));
    expect([...here.files.keys()]).toEqual(after);
    return report;
  });
});
