import { mkdirSync, writeFileSync } from 'node:fs';
import { gridGame, type Session, writeRecord } from 'tilewright';
import { at, range } from '../../src/core/lists.ts';
import { builtIn, playOut, scratchPath } from '../inputs.ts';
import { figure, medianRun, printTable, type Run, timeAndMemory, timeCommand } from '../measure.ts';

const COUNTS = [100, 1000];
const COMMANDS = ['review', 'stats', 'play grid --seed bench', 'play grid --resume'];
/** Saves repeat these games, as each is read and replayed by itself anyway. */
const DISTINCT_GAMES = 20;

const homeWith = (count: number) => `home-${count}-games`;

function fillShelf(shelf: string, count: number, sessions: readonly Session[]): void {
  const folder = scratchPath(homeWith(count), 'games', shelf);
  mkdirSync(folder, { recursive: true });
  for (const day of range(count)) {
    const saved = { id: `${shelf}-${day}`, at: new Date(Date.UTC(2020, 0, day)).toISOString() };
    const { record } = at(sessions, day % sessions.length);
    // With one seed, an import would have to tell them apart move by move.
    writeFileSync(`${folder}/${saved.id}.json`, writeRecord({ ...record, seed: saved.id, saved }));
  }
}

const played = range(DISTINCT_GAMES).map((number) => playOut(gridGame, builtIn, `save ${number}`));
const finished = played.flatMap((positions) => positions.slice(-1));
const unfinished = played.map((positions) => at(positions, 1));
for (const count of COUNTS) {
  fillShelf('finished', count, finished);
  fillShelf('playing', count, unfinished);
}

function rowOf(command: string, time: (count: number) => Run) {
  const cells = COUNTS.map(
    (count) => [`${figure(count)} games`, timeAndMemory(time(count))] as const,
  );
  return { Command: `\`${command}\``, ...Object.fromEntries(cells) };
}

function timeImport(count: number): Run {
  const backup = scratchPath(`backup-${count}.zip`);
  timeCommand(['export', backup], { home: homeWith(count), runs: 1 });
  return medianRun(
    range(3).map((run) =>
      timeCommand(['import', backup], { home: `new-${count}-${run}`, runs: 1 }),
    ),
  );
}

printTable(
  'Saved games',
  'Time and peak memory, with so many finished games of Grid and as many unfinished. `play` is ' +
    'given no input, so it shows the grid and leaves. `import` takes them all into an empty folder.',
  [
    ...COMMANDS.map((command) =>
      rowOf(command, (count) => timeCommand(command.split(' '), { home: homeWith(count) })),
    ),
    rowOf('import', timeImport),
  ],
);
