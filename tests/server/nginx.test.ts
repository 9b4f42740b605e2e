// Two servers behind real nginx, configured with the block in docs/hosting.md.

import { expect, onTestFinished, test } from 'vitest';
import { freePort, LOOPBACK } from '../../scripts/free-port.ts';
import { findOrInstallNginx, startNginx } from '../../scripts/nginx.ts';
import { unwrap } from '../../src/core/result.ts';
import { Connection, freshToken } from '../../src/web/rooms/connection.ts';
import { newPostgresDatabase } from '../support/databases.ts';
import { codeBlocks } from '../support/docs.ts';
import { sendRequest, UNSUPPORTED_UPGRADES } from '../support/http.ts';
import { DUEL, serverAt } from '../support/rooms.ts';

const nginxPath = findOrInstallNginx();
const [{ code: documentedConfig }] = codeBlocks('nginx');

/** Changes only the block's ports, and removes TLS. */
async function startProxiedServers() {
  const location = { url: await newPostgresDatabase() };
  const options = { behindProxy: true };
  const servers = [await serverAt(location, options), await serverAt(location, options)];
  const address = `${LOOPBACK}:${await freePort()}`;
  const upstreamPorts = servers.map(({ port }) => port);
  const config = documentedConfig
    .replace(/server 127\.0\.0\.1:\d+/g, () => `server ${LOOPBACK}:${upstreamPorts.shift()}`)
    .replace(/listen .*;/g, `listen ${address};`)
    .replace(/ssl_.*;/g, '');
  onTestFinished(await startNginx(nginxPath, config));
  return { servers, url: `http://${address}` };
}

async function openRoom(url) {
  const connection = new Connection(url, { reconnection: false, extraHeaders: { origin: url } });
  onTestFinished(() => connection.close());
  return unwrap(await connection.ask({ kind: 'open', token: freshToken(), wish: DUEL })).room;
}

test('an unsupported upgrade gets a response, and does not take the servers out of rotation', async () => {
  const { url } = await startProxiedServers();
  for (const { path, headers, status } of UNSUPPORTED_UPGRADES) {
    expect((await sendRequest(url + path, headers)).status, path).toBe(status);
    expect((await sendRequest(url)).status, `after ${path}`).toBe(200);
  }
  expect(await openRoom(url)).toHaveLength(10);
});

test('with one server stopped, the other serves pages and WebSockets', async () => {
  const { servers, url } = await startProxiedServers();
  await servers[0].close();
  const { headers } = await sendRequest(url);
  expect((await sendRequest(url, { 'if-none-match': headers.etag })).status).toBe(304);
  expect(await servers[1].logOf(await openRoom(url))).toHaveLength(1);
});
