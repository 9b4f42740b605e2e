import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test, vi } from 'vitest';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { SOCKET_PATH } from '../../src/rooms/answers.ts';
import { runRooms } from '../../src/server/rooms/run.ts';
import { DUEL, newSqliteFile, serverAt } from '../support/rooms.ts';

vi.mock('../../src/server/rooms/run.ts', { spy: true });
vi.mock('../../src/library/load-in-node.ts', { spy: true });

test('rooms run only once they are wanted, and on the list that is already loaded', async () => {
  const location = await newSqliteFile();
  const server = await serverAt(location);
  await fetch(`${server.url}/healthz`);
  expect(runRooms).not.toHaveBeenCalled();
  const [{ id }] = await Promise.all([server.open(DUEL), server.open(DUEL)]);
  expect(runRooms).toHaveBeenCalledTimes(1);
  await server.close();

  loadLexicon.mockClear();
  const restarted = await serverAt(location);
  await vi.waitFor(() => expect(runRooms).toHaveBeenCalledTimes(2));
  await restarted.visit(id);
  expect(loadLexicon).not.toHaveBeenCalled();
});

test('if rooms fail to load, a WebSocket request gets 503 and the app is still served', async () => {
  const server = await serverAt(await newSqliteFile());
  runRooms.mockImplementationOnce(() => {
    throw new Error('Gone.');
  });
  const headers = { connection: 'upgrade', upgrade: 'websocket' };
  const [response] = await once(get(`${server.url}/${SOCKET_PATH}`, { headers }), 'response');
  expect(response.statusCode).toBe(503);
  expect((await fetch(server.url)).ok).toBe(true);
  expect(server.logged.join()).toContain('rooms did not load');
  await server.close();
});
