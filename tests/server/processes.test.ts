// Two servers on one PostgreSQL database, which share nothing else.

import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { newPostgresDatabase } from '../support/databases.ts';
import { caughtUp, DRAW, DUEL, newClock, playOut, serverAt, until } from '../support/rooms.ts';

async function duelAcrossServers(options = { turns: 10 }) {
  const shared = [{ url: await newPostgresDatabase() }, { clock: newClock() }];
  const servers = await Promise.all([serverAt(...shared), serverAt(...shared)]);
  await expect.poll(() => listeners(servers[0])).toHaveLength(2);
  const ash = await servers[0].open({ ...DUEL, options });
  const birch = await servers[1].visit(ash.id);
  unwrap(await ash.ask('sit', { name: 'Ash' }));
  unwrap(await birch.ask('sit', { name: 'Birch' }));
  await caughtUp([ash, birch]);
  return { servers, ash, birch };
}

async function listeners({ db }) {
  const query = sql`select pid from pg_stat_activity where datname = current_database() and query like 'LISTEN%'`;
  return (await query.execute(db)).rows;
}

test('each passes on the other’s moves, with no check from a visitor', async () => {
  const { ash, birch } = await duelAcrossServers();
  for (const player of [ash, birch]) player.check = () => Promise.resolve();
  await playOut('duel', [ash, birch]);
  expect(ash.room.value.position.scores).toEqual(birch.room.value.position.scores);
});

test('of two moves that race through different servers, one stands', async () => {
  const { servers, ash, birch } = await duelAcrossServers();
  const twins = [
    await servers[1].visit(ash.id, ash.token),
    await servers[0].visit(ash.id, birch.token),
  ];
  for (let step = 0; step < 20; step++) {
    const tabs = [[ash, birch][step % 2], twins[step % 2]];
    const ids = step < 10 ? [`a${step}`, `b${step}`] : [`${step}`, `${step}`];
    const answers = await Promise.all(
      tabs.map((tab, index) => tab.ask('move', { step, id: ids[index], move: DRAW })),
    );
    const acknowledged = answers.flatMap((answer) => (answer.ok ? [answer.value.seq] : []));
    expect(acknowledged).toEqual(Array(step < 10 ? 1 : 2).fill(step + 3));
  }
  expect(await servers[0].logOf(ash.id)).toHaveLength(23);
});

test('when the database drops every connection, play goes on and what was missed is made up', async () => {
  const { servers, ash, birch } = await duelAcrossServers();
  await sql`select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and pid <> pg_backend_pid()`.execute(servers[0].db);
  unwrap(await ash.play(DRAW));
  await birch.check();
  expect((await until(birch, ({ position }) => position.step === 1)).position.turn).toBe(1);
  await expect.poll(() => listeners(servers[0]), { timeout: 20_000 }).toHaveLength(2);
  await Promise.all(servers.map((server) => server.close()));
});
