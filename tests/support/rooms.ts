// Real servers and the page's own client, in this process and on loopback.

import { join } from 'node:path';
import { sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { gameCalled } from '../../src/games/catalogue.ts';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { newLog } from '../../src/server/log.ts';
import { startServer } from '../../src/server/server.ts';
import { openBackend } from '../../src/server/storage/backend.ts';
import { Random } from '../../src/tiles/random.ts';
import { Connection, freshToken } from '../../src/web/rooms/connection.ts';
import { Follower } from '../../src/web/rooms/follower.ts';
import { scratchFolder } from './command-line.ts';
import { newPostgresDatabase } from './databases.ts';

const builtIn = await loadLexicon();
export const TWO = ['human', 'human'];
export const DUEL = { game: 'duel', options: { turns: 2 }, players: TWO };
export const RACE = { game: 'grid', options: { mode: 'hunt' }, players: 'race' };
export const DRAW = { kind: 'draw' };

export const newSqliteFile = () => Promise.resolve({ file: join(scratchFolder(), 'rooms.db') });
export const DATABASES = [
  { name: 'SQLite', newLocation: newSqliteFile },
  { name: 'PostgreSQL', newLocation: async () => ({ url: await newPostgresDatabase() }) },
];

export async function backendAt(location) {
  const backend = await openBackend(location, newLog('silent', process.stderr));
  onTestFinished(() => backend.close());
  return backend;
}

/** A clock that stands still until it is moved. */
export function newClock() {
  let time = Date.UTC(2027, 0, 31);
  return { now: () => time, pass: (milliseconds) => (time += milliseconds) };
}

export async function serverAt(
  location,
  { clock = newClock(), lexicon = builtIn, limits = {}, ...more } = {},
) {
  const logged = [];
  const log = newLog('info', { write: (line) => logged.push(line) });
  const backend = await openBackend(location, log);
  // By default, a jump of `clock` while the server runs is uptime, and not a suspension.
  const allLimits = { heartbeatTimeoutMs: Infinity, ...limits };
  const rooms = { backend, lexicon, limits: allLimits, now: clock.now };
  const running = await startServer({ host: '127.0.0.1', port: 0, log, rooms, ...more });
  let closing;
  const close = () => (closing ??= running.close());
  onTestFinished(close);

  const server = {
    url: running.url,
    port: Number(new URL(running.url).port),
    db: backend.db,
    clock,
    logged,
    close,
    connect(options = {}) {
      const connection = new Connection(running.url, { reconnectionDelay: 20, ...options });
      onTestFinished(() => connection.close());
      return connection;
    },
    /** Someone who has followed a room's link. `heard` is all that the server has sent them. */
    async visit(room, token = freshToken()) {
      const connection = server.connect();
      const heard = [];
      connection.socket.io.on('packet', (packet) => heard.push(packet.data));
      const follower = new Follower(connection, room, token);
      onTestFinished(() => follower.leave());
      await until(follower, () => true);
      return Object.assign(follower, { token, heard, id: room });
    },
    /** The host of a new room. */
    async open(wish) {
      const token = freshToken();
      const { room } = unwrap(await server.connect().ask({ kind: 'open', token, wish }));
      return server.visit(room, token);
    },
    /** A new room's players, by seat. The first is its host. */
    async seat(wish, names = ['Ash', 'Birch']) {
      const players = [await server.open(wish)];
      while (players.length < names.length) players.push(await server.visit(players[0].id));
      for (const [seat, name] of names.entries()) unwrap(await players[seat].ask('sit', { name }));
      await caughtUp(players);
      return players;
    },
    async logOf(room) {
      const query = backend.db.selectFrom('room_events').where('room', '=', room).orderBy('seq');
      return (await query.select('event').execute()).map(({ event }) => JSON.parse(event));
    },
  };
  return server;
}

/** The room, once it is as wanted. */
export function until(follower, isWanted) {
  return new Promise((resolve) =>
    follower.room.subscribe((room) => room && isWanted(room) && resolve(room)),
  );
}

export async function caughtUp(followers) {
  const latest = Math.max(...followers.map(({ room }) => room.value.seq));
  await Promise.all(followers.map((follower) => until(follower, ({ seq }) => seq >= latest)));
}

/** What the greedy bot would do with this visitor's view. */
export function goodMove(game, follower, lexicon = builtIn) {
  const { view } = follower.room.value.position;
  return unwrap(gameCalled(game)).bots.greedy.move(view, { lexicon, random: new Random('test') });
}

/** Plays a game between people to its end. */
export async function playOut(game, players, choose = (player) => goodMove(game, player)) {
  while (!players[0].room.value.isOver) {
    const mover = players[players[0].room.value.position.turn];
    unwrap(await mover.play(choose(mover)));
    await caughtUp(players);
  }
}

/** Makes every insert of a room event fail, while reads and updates succeed. Returns the undo. */
export async function blockEventWrites({ db }, location) {
  const [block, unblock] = location.file
    ? [
        sql`create trigger blocked before insert on room_events begin select raise(abort, 'full'); end`,
        sql`drop trigger blocked`,
      ]
    : [
        sql`alter table room_events add constraint blocked check (false) not valid`,
        sql`alter table room_events drop constraint blocked`,
      ];
  await block.execute(db);
  return () => unblock.execute(db);
}
