import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** Unlike `fetch`, allows any header, adds none, and leaves the body encoded. */
export async function sendRequest(url, headers = {}, method = 'GET') {
  const [response] = await once(request(url, { method, headers, agent: false }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

const createUpgradeHeaders = (upgrade) => ({
  connection: 'Upgrade',
  upgrade,
  'sec-websocket-version': '13',
  'sec-websocket-key': Buffer.alloc(16).toString('base64'),
});

/** Upgrade requests that the server does not accept, each with the status that it must return. */
export const UNSUPPORTED_UPGRADES = [
  { path: '/healthz', headers: createUpgradeHeaders('h2c'), status: 200 },
  { path: '/', headers: createUpgradeHeaders('websocket'), status: 200 },
  { path: '/ws', headers: createUpgradeHeaders('websocket'), status: 404 },
  { path: '/rooms/socket', headers: createUpgradeHeaders('websocket'), status: 404 },
  { path: '/rooms/socket/', headers: createUpgradeHeaders('websocket'), status: 400 },
  {
    path: '/rooms/socket/?EIO=4&transport=websocket',
    headers: createUpgradeHeaders('h2c'),
    status: 400,
  },
];
