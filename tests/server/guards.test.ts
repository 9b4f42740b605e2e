import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { lexiconPath } from '../../src/rooms/answers.ts';
import { networkUrls } from '../../src/server/addresses.ts';
import { freshToken } from '../../src/web/rooms/connection.ts';
import { refusal } from '../support/games.ts';
import { DUEL, newSqliteFile, serverAt } from '../support/rooms.ts';

const ABOUT = { kind: 'about' };
const newServer = async (options) => serverAt(await newSqliteFile(), options);
const opening = () => ({ kind: 'open', token: freshToken(), wish: DUEL });

function connects(server, extraHeaders = {}) {
  const { socket } = server.connect({ extraHeaders, reconnection: false });
  return new Promise((resolve) =>
    socket.on('connect', () => resolve(true)).on('connect_error', () => resolve(false)),
  );
}

async function statusOf({ url }, path, host) {
  const [response] = await once(get(url + path, { headers: { host } }), 'response');
  return response.resume().statusCode;
}

test('it answers only to its own names, and only to its own pages', async () => {
  const server = await newServer({ url: new URL('https://words.example/play/') });
  for (const host of ['localhost:1', '192.168.1.9:7411', '[::1]:7411', 'WORDS.example']) {
    expect(await statusOf(server, '/', host), host).toBe(200);
  }
  for (const host of ['elsewhere.example', '127.0.0.1.elsewhere.example']) {
    expect(await statusOf(server, '/', host), host).toBe(403);
    expect(await connects(server, { host, origin: `http://${host}` }), host).toBe(false);
  }
  for (const origin of [server.url, 'https://words.example']) {
    expect(await connects(server, { origin }), origin).toBe(true);
  }
  for (const origin of ['https://elsewhere.example', 'http://127.0.0.1:1', 'null']) {
    expect(await connects(server, { origin }), origin).toBe(false);
  }
  expect(unwrap(await server.connect().ask(ABOUT)).address).toBe('https://words.example/play/');
});

test('it is healthy while its database answers', async () => {
  const server = await newServer();
  expect(await statusOf(server, '/healthz', 'balancer.example')).toBe(200);
  await server.db.schema.alterTable('rooms').renameTo('away').execute();
  expect(await statusOf(server, '/healthz', 'localhost')).toBe(503);
});

test('a message is checked, and one over 16 KB ends its connection', async () => {
  const connection = (await newServer()).connect();
  const strays = [
    null,
    'about',
    { kind: 'drop' },
    { ...ABOUT, more: 1 },
    { ...opening(), token: 'short' },
  ];
  for (const stray of strays)
    expect(await connection.ask(stray)).toMatchObject(refusal('bad-request'));
  connection.socket.emit('ask', ABOUT, 'no callback');

  const padded = (bytes) => ({ kind: 'x'.repeat(bytes - '{"kind":""}'.length) });
  expect(await connection.ask(padded(16_000))).toMatchObject(refusal('bad-request'));
  expect(await connection.ask(padded(16_001))).toMatchObject(refusal('over-limit'));
  await expect(connection.socket.emitWithAck('ask', padded(17_000))).rejects.toThrow(
    /disconnected/,
  );
});

test('one page that floods is told to wait, and does not lock out its neighbours', async () => {
  const limits = { requestsPerConnection: 5, requestsPerAddress: 10, downloadsPerAddress: 1 };
  const server = await newServer({ limits });
  const burst = async (length) => {
    const { socket } = server.connect();
    const answers = await Promise.all(
      Array.from({ length }, () => socket.emitWithAck('ask', ABOUT)),
    );
    return answers.map(({ code }) => code);
  };
  const { room } = unwrap(await server.connect().ask(opening()));
  const download = () => statusOf(server, `/${lexiconPath(room)}`, 'localhost');
  expect([await download(), await download()]).toEqual([200, 429]);
  expect(await burst(30)).toEqual([...Array(5), ...Array(25).fill('unavailable')]);
  expect(await burst(5)).toEqual([...Array(4), 'unavailable']);
});

test('a connection that opens a second socket is closed', async () => {
  const connection = (await newServer()).connect({ reconnection: false });
  const { engine } = connection.socket.io;
  engine.once('open', () => engine.write('0').write('0'));
  expect(await new Promise((resolve) => engine.once('close', resolve))).toMatch(/close/);
});

test('it stops although a page has stopped reading', async () => {
  const server = await newServer();
  const connection = server.connect({ reconnection: false });
  unwrap(await connection.ask(ABOUT));
  const { ws } = connection.socket.io.engine.transport;
  ws.pause();
  await server.close();
  ws.terminate();
  expect(server.logged.at(-1)).toContain('stopped');
}, 25_000);

test('a deal that takes too long is refused for good', async () => {
  const server = await newServer({ limits: { dealMs: 1 } });
  expect((await server.connect().ask(opening())).message).toMatch(/takes too long/);
});

test('a room that is refused, or that the server fails to store, uses up no allowance', async () => {
  const server = await newServer({ limits: { roomsPerAddress: 1 } });
  const { socket } = server.connect();
  const rename = (from, to) => server.db.schema.alterTable(from).renameTo(to).execute();
  const impossible = { ...opening(), wish: { ...DUEL, players: [] } };
  expect(await socket.emitWithAck('ask', impossible)).toMatchObject(refusal('bad-options'));
  await rename('room_events', 'away');
  expect(await socket.emitWithAck('ask', opening())).toMatchObject(refusal('unavailable'));
  await rename('away', 'room_events');
  unwrap(await socket.emitWithAck('ask', opening()));
});

test('rooms are limited for each address and in all, and only a proxy is believed', async () => {
  const limits = { roomsPerAddress: 1, rooms: 2 };
  const openFrom = (server, address) =>
    server.connect({ extraHeaders: { 'x-forwarded-for': address } }).ask(opening());
  const direct = await newServer({ limits });
  unwrap(await openFrom(direct, '192.0.2.1'));
  expect((await openFrom(direct, '192.0.2.2')).message).toMatch(/1 room a day/);

  const proxied = await newServer({ limits, behindProxy: true });
  unwrap(await openFrom(proxied, '192.0.2.1'));
  expect((await openFrom(proxied, '192.0.2.9, 192.0.2.1')).message).toMatch(/a day/);
  unwrap(await openFrom(proxied, '192.0.2.2'));
  expect((await openFrom(proxied, '192.0.2.3')).message).toMatch(/is full/);
});

test('an address has only so many connections, and each only so many rooms', async () => {
  const server = await newServer({
    limits: { connectionsPerAddress: 1, roomsFollowedPerConnection: 1 },
  });
  const only = server.connect();
  const follow = (room) => only.ask({ kind: 'follow', room, token: freshToken(), seq: null });
  expect(await follow('0000000000')).toMatchObject(refusal('no-such-room'));
  unwrap(await follow(unwrap(await only.ask(opening())).room));
  expect(await follow(unwrap(await only.ask(opening())).room)).toMatchObject(refusal('over-limit'));
  expect(await connects(server)).toBe(false);
  only.close();
  await expect.poll(() => connects(server)).toBe(true);
});

test('the address to share is that of the home network, and there is none on loopback', () => {
  const card = (address, more = {}) => ({ address, family: 'IPv4', internal: false, ...more });
  const interfaces = {
    lo: [card('127.0.0.1', { internal: true })],
    docker: [card('172.17.0.1'), card('169.254.3.3')],
    wifi: [card('fe80::1', { family: 'IPv6' }), card('192.168.1.9')],
  };
  const urlsOn = (address) => networkUrls({ address, family: 'IPv4', port: 80 }, interfaces);
  expect(urlsOn('0.0.0.0')).toEqual(['http://192.168.1.9:80', 'http://172.17.0.1:80']);
  expect(urlsOn('172.17.0.1')).toEqual(['http://172.17.0.1:80']);
  expect(urlsOn('127.0.0.1')).toEqual([]);
});
