import { signal } from '@preact/signals';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ok, unwrap } from '../../../src/core/result.ts';
import { writeRecord } from '../../../src/play/record.ts';
import { afterEvent, openedRoom } from '../../../src/rooms/room.ts';
import { sit, startRace, vacate } from '../../../src/rooms/seating.ts';
import { doDuty, nextDuty, play } from '../../../src/rooms/turns.ts';
import { viewRoom } from '../../../src/rooms/view.ts';
import { GridControls } from '../../../src/web/games/grid/controls.ts';
import { foresight } from '../../../src/web/games/grid/foresee.ts';
import { page } from '../../../src/web/games/grid/page.tsx';
import { RoomTable } from '../../../src/web/rooms/table/table.ts';
import { lexiconOf, start } from '../../support/games.ts';

// Nothing is drawn or heard here, and neither module can load without a browser.
vi.mock('../../../src/web/parts/cues.ts', () => ({ cue: () => {} }));
vi.mock('../../../src/web/games/grid/screen.tsx', () => ({}));

const lexicon = lexiconOf('cat dog hen pig');
const BOARD = 'CATV DOGV HENV PIGV';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A room for Ash and Birch, whose every message waits until the test delivers it. */
function roomOf(options, isRace) {
  const players = isRace ? ['human'] : ['human', 'human'];
  const { record } = start(page.game, lexicon, { board: BOARD, size: 4, ...options }, { players });
  const opened = { at: Date.now(), host: 'Ash', isRace, record: writeRecord(record) };
  let room = openedRoom('room', opened, record, lexicon);
  const asking = (visitor) => ({ visitor, now: Date.now() });
  const commit = (decision) => {
    if (decision.value?.kind) room = afterEvent(room, decision.value);
    return decision.ok ? ok({ seq: room.seq }) : decision;
  };
  for (const name of ['Ash', 'Birch']) unwrap(commit(sit(room, asking(name), name)));
  if (isRace) unwrap(commit(startRace(room, asking('Ash'))));

  /** Each visit is a tab. One that is given another's `store` is that tab, reloaded. */
  const visit = (visitor, store = { unsent: [] }) => {
    const viewNow = () => JSON.parse(JSON.stringify(viewRoom(room, asking(visitor))));
    const sent = [];
    const follower = {
      room: signal(viewNow()),
      check: () => Promise.resolve(),
      play(move, id) {
        const request = { step: follower.room.peek().position.step, id, move };
        return new Promise((answer) => sent.push({ request, answer }));
      },
    };
    const table = new RoomTable({ page, follower, lexicon, ...(isRace && { foresight }) });
    table.open(new AbortController().signal, store);
    const controls = new GridControls(table);
    const catchUp = () => (follower.room.value = viewNow());
    return {
      table,
      sent,
      store,
      words: () => table.room.value.position.view.plays.map(({ word }) => word),
      catchUp,
      draft: () => controls.draft.value.path,
      /** A space is Enter. */
      type(text) {
        for (const key of text) controls.actionOf(key === ' ' ? 'Enter' : key)();
      },
      /** A request whose answer is lost is sent again, after any that follow it. */
      async deliver({ losesAnswer = false } = {}) {
        const { request, answer } = sent.shift();
        const result = commit(play(room, asking(visitor), request));
        catchUp();
        if (losesAnswer) sent.push({ request, answer });
        else answer(result);
        await vi.advanceTimersByTimeAsync(0);
      },
    };
  };
  const runOutOfTime = () => {
    vi.advanceTimersByTime(nextDuty(room).dueAt - Date.now());
    for (let duty = nextDuty(room); duty?.dueAt <= Date.now(); duty = nextDuty(room)) {
      unwrap(commit(doDuty(room, duty, null, Date.now())));
    }
  };
  return {
    ash: visit('Ash'),
    birch: visit('Birch'),
    onlooker: visit('Cedar'),
    visit,
    remove: (seat) => unwrap(commit(vacate(room, asking('Ash'), seat, room.seq))),
    runOutOfTime,
  };
}

describe('taking turns', () => {
  test('each visitor is told of a move, and whose turn it is, in their own terms', async () => {
    const { ash, birch, onlooker } = roomOf({}, false);
    ash.type('cat ');
    await ash.deliver();
    birch.catchUp();
    onlooker.catchUp();
    const told = ({ table }) => [table.message.value.text, table.prompt(), table.canMove];
    expect(told(ash)).toEqual(['You played CAT for 15.', 'Birch to play', false]);
    expect(told(birch)).toEqual(['Ash played CAT for 15.', 'Your turn', true]);
    expect(told(onlooker)).toEqual(['Ash played CAT for 15.', 'Birch to play', false]);
  });

  test('one who missed a turn is told only that they have caught up', async () => {
    const { ash, birch, onlooker } = roomOf({}, false);
    ash.type('cat ');
    await ash.deliver();
    birch.catchUp();
    birch.type('dog ');
    await birch.deliver();
    onlooker.catchUp();
    expect(onlooker.table.message.value.text).toBe('Caught up with the game.');
    expect(onlooker.table.scores).toEqual([15, 15]);
  });

  test('a move is sent once, and stays in sight until it is answered', async () => {
    const { ash } = roomOf({}, false);
    ash.type('cat  ');
    expect(ash.sent).toHaveLength(1);
    expect(ash.draft()).toEqual([0, 1, 2]);
    expect(ash.table.outbox.isLate.value).toBe(false);
    vi.advanceTimersByTime(1000);
    expect(ash.table.outbox.isLate.value).toBe(true);
    await ash.deliver();
    expect([ash.draft(), ash.table.isSending]).toEqual([[], false]);
  });

  test('a refused move gives its reason, and the turn back', async () => {
    const { ash } = roomOf({}, false);
    ash.type('tac ');
    await ash.deliver();
    expect(ash.table.message.value).toMatchObject({ kind: 'refusal' });
    expect(ash.table.message.value.text).toMatch(/^TAC is not in the word list/);
    expect([ash.draft(), ash.table.canMove]).toEqual([[], true]);
  });

  test('only the clock of the seat to move runs, and it keeps time while timers sleep', () => {
    const { ash } = roomOf({ clock: 60 }, false);
    vi.advanceTimersByTime(2000);
    expect([ash.table.clockOf(0), ash.table.clockOf(1)]).toEqual([58_000, 60_000]);
    vi.setSystemTime(Date.now() + 30_000);
    vi.advanceTimersByTime(1000);
    expect(ash.table.clockOf(0)).toBe(27_000);
    vi.advanceTimersByTime(40_000);
    expect([ash.table.clockOf(0), ash.table.canMove]).toEqual([0, false]);
  });
});

describe('racing', () => {
  test('another racer’s word changes neither the view nor the draft', async () => {
    const { ash, birch } = roomOf({ clock: 60 }, true);
    const { view } = ash.table;
    ash.type('do');
    birch.type('cat ');
    await birch.deliver();
    ash.catchUp();
    expect(ash.table.room.value.race.standings[0]).toMatchObject({ seat: 1, score: 15 });
    expect(ash.table.view).toBe(view);
    expect(ash.draft()).toEqual([4, 5]);
  });

  test.each(['consume', 'keep', 'refill'])(
    'words typed ahead of the server all count, and wipe no draft, where tiles %s',
    async (afterWord) => {
      const { ash } = roomOf({ clock: 60, afterWord }, true);
      ash.type('cat dog he');
      const draft = ash.draft();
      expect([ash.table.scores, ash.sent.length, draft.length]).toEqual([[30], 1, 2]);
      await ash.deliver();
      expect(ash.table.scores).toEqual([30]);
      await ash.deliver();
      expect(ash.draft()).toBe(draft);
      expect(ash.table.isSending).toBe(false);
      expect(ash.table.view.plays.map(({ word }) => word)).toEqual(['CAT', 'DOG']);
    },
  );

  test('a non-word, or a word that is still on its way, is refused without asking', () => {
    const { ash } = roomOf({ clock: 60, afterWord: 'keep' }, true);
    ash.type('tac ');
    expect(ash.table.message.value.text).toMatch(/^TAC is not in the word list/);
    ash.type('cat cat ');
    expect(ash.table.message.value.text).toBe('CAT has already been played.');
    expect(ash.table.outbox.moves.value).toHaveLength(1);
  });

  test('the unsent words of a racer who is removed are neither shown nor sent', () => {
    const { birch, visit, remove } = roomOf({ clock: 60 }, true);
    birch.type('cat dog ');
    remove(1);
    const { table, sent, store } = visit('Birch', birch.store);
    expect([table.view.plays, sent, store.unsent]).toEqual([[], [], []]);
  });

  test('a word whose answer was lost is not taken for one that came too late', async () => {
    const { ash } = roomOf({ clock: 60 }, true);
    ash.type('cat dog ');
    await ash.deliver({ losesAnswer: true });
    await ash.deliver();
    await ash.deliver();
    expect([ash.table.scores, ash.table.outbox.missed.value]).toEqual([[30], 0]);
  });

  test('words that arrive after the time is up are taken back, and counted', async () => {
    const { ash, runOutOfTime } = roomOf({ clock: 60 }, true);
    ash.type('cat dog ');
    runOutOfTime();
    await ash.deliver();
    expect([ash.table.isOver, ash.table.scores, ash.sent]).toEqual([true, [0], []]);
    expect(ash.table.outbox.missed.value).toBe(2);
  });
});

describe('one seat in two tabs', () => {
  test('a racer’s words are played after the other tab’s, or counted if they cannot be', async () => {
    const { ash, visit } = roomOf({ clock: 60 }, true);
    const otherTab = visit('Ash');
    ash.type('cat dog hen ');
    otherTab.type('dog ');
    await otherTab.deliver();
    while (ash.sent.length > 0) await ash.deliver();
    expect([ash.words(), ash.table.outbox.missed.value]).toEqual([['DOG', 'CAT', 'HEN'], 1]);
  });

  test('a path is not played once falling tiles have made it another word', async () => {
    const { ash, visit } = roomOf({ clock: 60, afterWord: 'refill' }, true);
    const otherTab = visit('Ash');
    ash.type('dog ');
    otherTab.type('pig ');
    await otherTab.deliver();
    while (ash.sent.length > 0) await ash.deliver();
    expect([ash.words(), ash.table.outbox.missed.value]).toEqual([['PIG'], 1]);
  });
});

describe.each([
  ['a race', true],
  ['a turn', false],
])('a reload in %s', (_, isRace) => {
  test('sends a move that had not arrived', async () => {
    const { ash, visit } = roomOf({ clock: 60 }, isRace);
    ash.type('cat ');
    const reloaded = visit('Ash', ash.store);
    await reloaded.deliver();
    expect([reloaded.words(), ash.store.unsent]).toEqual([['CAT'], []]);
  });

  test('neither repeats nor mourns a move that had', async () => {
    const { ash, visit } = roomOf({ clock: 60 }, isRace);
    ash.type('cat ');
    const stored = { ...ash.store };
    await ash.deliver();
    const { sent, table } = visit('Ash', stored);
    expect([sent, table.outbox.missed.value]).toEqual([[], 0]);
  });

  test('tells of a move whose time has run out', () => {
    const { ash, visit, runOutOfTime } = roomOf({ clock: 60 }, isRace);
    ash.type('cat ');
    runOutOfTime();
    const { sent, table } = visit('Ash', ash.store);
    expect([sent, table.outbox.missed.value]).toEqual([[], 1]);
  });
});
