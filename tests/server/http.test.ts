import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sendRequest, UNSUPPORTED_UPGRADES } from '../support/http.ts';
import { DUEL, newSqliteFile, serverAt } from '../support/rooms.ts';

const findAsset = (extension) =>
  `/assets/${readdirSync('dist/web/assets').find((name) => name.endsWith(extension))}`;
const readBuiltFile = (path) => readFileSync(`dist/web${path}`);
const startTestServer = async () => serverAt(await newSqliteFile());
const STYLESHEET = findAsset('.css');
const LEXICON = findAsset('.lexicon');

describe('upgrade requests', () => {
  test('an unsupported one gets an HTTP response, before and after Socket.IO is loaded', async () => {
    const server = await startTestServer();
    for (const phase of ['before', 'after']) {
      for (const { path, headers, status } of UNSUPPORTED_UPGRADES) {
        const response = await sendRequest(server.url + path, headers);
        expect(response.status, `${path} ${phase}`).toBe(status);
      }
      await server.open(DUEL);
    }
  });

  test('a large file is sent whole, and the Host check still applies', async () => {
    const { url } = await startTestServer();
    const headers = { connection: 'Upgrade', upgrade: 'h2c' };
    const { body } = await sendRequest(url + LEXICON, headers);
    expect(body.equals(readBuiltFile(LEXICON))).toBe(true);
    expect((await sendRequest(url, { ...headers, host: 'other.example' })).status).toBe(403);
  });
});

describe('static files', () => {
  test.each([
    ['gzip, deflate, br, zstd', 'br'],
    ['br;q=1.0, gzip;q=0.8, *;q=0.1', 'br'],
    ['br;q=0.5, gzip;q=0.9', 'gzip'],
    ['gzip;q=1.0, identity; q=0.5, *;q=0', 'gzip'],
    ['br;q=0, *', 'gzip'],
    ['GZIP', 'gzip'],
    ['gzip;q=0', undefined],
    ['gzip;q=0.5, identity', undefined],
    ['deflate', undefined],
    ['', undefined],
  ])('Accept-Encoding "%s" selects %s', async (acceptEncoding, expectedEncoding) => {
    const { url } = await startTestServer();
    const { headers, body } = await sendRequest(url + STYLESHEET, {
      'accept-encoding': acceptEncoding,
    });
    const suffix = { br: '.br', gzip: '.gz' }[expectedEncoding] ?? '';
    expect(headers['content-encoding']).toBe(expectedEncoding);
    expect(headers).toMatchObject({
      vary: 'Accept-Encoding',
      'content-type': 'text/css; charset=utf-8',
    });
    expect(body.equals(readBuiltFile(STYLESHEET + suffix))).toBe(true);
  });

  test('a file with no compressed copy is sent as it is', async () => {
    const { url } = await startTestServer();
    const { headers, body } = await sendRequest(`${url}/icon-192.png`, {
      'accept-encoding': 'br, gzip',
    });
    expect([headers['content-encoding'], headers['content-type']]).toEqual([
      undefined,
      'image/png',
    ]);
    expect(body).toEqual(readBuiltFile('/icon-192.png'));
  });

  test.each(['/', '/index.html', '/sw.js', '/manifest.webmanifest', STYLESHEET])(
    '%s revalidates by ETag, and keeps its Cache-Control',
    async (path) => {
      const url = (await startTestServer()).url + path;
      const { headers } = await sendRequest(url);
      const revalidated = await sendRequest(url, { 'if-none-match': headers.etag });
      expect(revalidated).toMatchObject({
        status: 304,
        headers: { etag: headers.etag, 'cache-control': headers['cache-control'] },
      });
      expect((await sendRequest(url, { 'if-none-match': '"other"' })).status).toBe(200);
      expect((await sendRequest(url, {}, 'HEAD')).headers.etag).toBe(headers.etag);
    },
  );

  test('each encoding has its own ETag, and a file revalidates by date too', async () => {
    const url = (await startTestServer()).url + STYLESHEET;
    const { headers } = await sendRequest(url);
    const gzipHeaders = { 'accept-encoding': 'gzip', 'if-none-match': headers.etag };
    expect((await sendRequest(url, gzipHeaders)).status).toBe(200);
    const dateHeaders = { 'if-modified-since': headers['last-modified'] };
    expect((await sendRequest(url, dateHeaders)).status).toBe(304);
  });

  test('a range is served, and a directory is not', async () => {
    const { url } = await startTestServer();
    expect(await sendRequest(url + LEXICON, { range: 'bytes=0-3' })).toMatchObject({
      status: 206,
      body: Buffer.from('TWLX'),
    });
    expect((await sendRequest(url + LEXICON, { range: 'bytes=999999999-' })).status).toBe(416);
    for (const path of ['/assets', '/assets/', '/%00', '/%zz']) {
      expect((await sendRequest(url + path)).status, path).toBe(404);
    }
  });
});
