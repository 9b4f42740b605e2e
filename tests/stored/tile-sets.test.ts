// v2-swedish-italian was written when those sets had no blank-only letters. v2-catalan and
// challenge-v2 hold version 2 of a tile set, a packed lexicon and a link. Never edit a sample.

import { copyFileSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { gameCalled, replayRecord } from '../../src/games/catalogue.ts';
import { fingerprintOf } from '../../src/lexicon/fingerprint.ts';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { readChallenge } from '../../src/play/challenge-code.ts';
import { getDealKey } from '../../src/play/deal-key.ts';
import { listOfRecord } from '../../src/play/game-lexicons.ts';
import { Session } from '../../src/play/session.ts';
import { isStandard, tileSets } from '../../src/tiles/tile-sets.ts';
import { newUser } from '../support/command-line.ts';
import { memoryHome } from '../support/memory-home.ts';
import { goodMove, newSqliteFile, serverAt } from '../support/rooms.ts';
import { catalanTileSet } from '../support/tile-sets.ts';

const SAMPLE_DIRECTORY = resolve('tests/stored/v2-swedish-italian');
const FINGERPRINTS = { swedish: '245705a367ca10c4', italian: 'dcdeeec2b2878be9' };

const readLines = (path) => readFileSync(path, 'utf8').trim().split('\n');
const readChallenges = (path) => readLines(path).map((code) => unwrap(readChallenge(code)));

function createUser(homeDirectory = join(SAMPLE_DIRECTORY, 'home')) {
  const user = newUser();
  cpSync(homeDirectory, user.home, { recursive: true });
  return user;
}

function loadStoredList(name) {
  return unwrap(Lexicon.unpack(readFileSync(join(SAMPLE_DIRECTORY, `home/lists/${name}.lexicon`))));
}

/** Returns the sample's source file on today's set, which spells its words with blank-only letters. */
function importListAgain(name) {
  const words = readLines(join(SAMPLE_DIRECTORY, `${name}.txt`));
  return Lexicon.fromWords(words, { name, tileSet: tileSets.get(name) });
}

describe.each([
  { name: 'swedish', board: 'SOL/ROT/ÖLÅ', best: 10, newWord: 'webb' },
  { name: 'italian', board: 'SOL/ARE/ZIO', best: 28, newWord: 'jazz' },
])('a stored $name list', ({ name, board, best, newWord }) => {
  test('keeps its words and fingerprint on either form of the set', () => {
    const stored = loadStoredList(name);
    const moved = stored.withTileSet(tileSets.get(name));
    expect(isStandard(stored.tileSet)).toBe(true);
    expect(moved.words()).toEqual(stored.words());
    expect([stored, moved].map(fingerprintOf)).toEqual([FINGERPRINTS[name], FINGERPRINTS[name]]);
  });

  test.each(['--tiles', '--words'])('keeps its personal best with %s', (flag) => {
    expect(
      createUser().output(`play grid ${flag} ${name} --board ${board}`, '/finish\n'),
    ).toContain(`Personal best: ${best}`);
  });

  test('accepts an allowed word with a blank-only letter', () => {
    const user = createUser();
    user.output(`words allow ${newWord}`);
    expect(user.output(`words check ${newWord} --tiles ${name}`)).toContain('is a word');
  });
});

test('stored games resume with --tiles, and the bot makes the same move', () => {
  const user = createUser();
  expect(user.output('play grid --tiles swedish --resume', '/finish\n')).toContain('ÖL 10');
  expect(user.output('play crossword --tiles italian --resume', '/pass\n')).toContain('6G PANE');
});

test('a stored game without its copy finds its words in a list that was imported again', () => {
  const user = createUser();
  rmSync(join(user.home, 'games/words'), { recursive: true });
  const file = join(SAMPLE_DIRECTORY, 'italian.txt');
  user.output(['words', 'import', file, '--tiles', 'italian', '--replace']);
  expect(user.output('words check jazz --words italian')).toContain('is a word');
  expect(user.output('play crossword --resume', '/pass\n')).toContain('6G PANE');
});

test('a stored backup imports whole', () => {
  const user = newUser();
  expect(user.output(['import', join(SAMPLE_DIRECTORY, 'backup.zip')])).toMatch(
    /4 games and 2 word lists/,
  );
  expect(user.output('play crossword --resume', '/pass\n')).toContain('6G PANE');
});

describe.each([
  ['the stored list', loadStoredList],
  ['a list that was imported again', importListAgain],
])('with %s', (_, loadList) => {
  test.each(readChallenges(join(SAMPLE_DIRECTORY, 'challenges.txt')))(
    'a version 1 $game link on $tileSet.name finds its words, and its seed gives its deal',
    async (challenge) => {
      const { words } = memoryHome();
      await words.keepList(loadList(challenge.tileSet.name));
      const lexicon = unwrap(await listOfRecord(words, challenge, null));
      const { game, options, players, seed, deal } = challenge;
      const dealt = Session.start(unwrap(gameCalled(game)), { lexicon, options, players, seed });
      expect(getDealKey(unwrap(dealt).record.deal)).toEqual(getDealKey(deal));
    },
  );
});

test('a stored room on Swedish tiles continues', async () => {
  const location = await newSqliteFile();
  copyFileSync(join(SAMPLE_DIRECTORY, 'rooms.db'), location.file);
  const player = await (await serverAt(location)).visit('04tedksx4d', 'a'.repeat(32));
  unwrap(await player.play(goodMove('grid', player, loadStoredList('swedish'))));
  expect(player.room.value.position.scores[0]).toBeGreaterThan(0);
});

test('a version 2 tile set and packed lexicon open, and are written as version 2', async () => {
  const directory = resolve('tests/stored/v2-catalan');
  expect(createUser(directory).output('solve rack acel·l --tiles catalan')).toContain(
    'CEL·LA for 14',
  );
  const { words, files } = memoryHome();
  await words.keepTileSet(catalanTileSet);
  await words.keepList(Lexicon.fromWords(['cel'], { name: 'catalan', tileSet: catalanTileSet }));
  expect(JSON.parse(Buffer.from(files.get('tile-sets/catalan.json'))).version).toBe(2);
  expect(Buffer.from(files.get('lists/catalan.lexicon')).readInt32LE(4)).toBe(2);
});

test('version 2 links keep their tiles', () => {
  const grids = readChallenges('tests/stored/challenge-v2/codes.txt').map(
    (challenge) => unwrap(replayRecord(challenge)).record.deal.rounds[0].grid,
  );
  expect(grids).toEqual(['CE[L·L]/[QU]SA/A[NY]S', 'WEB/SOB/ROL']);
});
