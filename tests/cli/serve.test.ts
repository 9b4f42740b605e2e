import { mkdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newUser } from '../support/command-line.ts';

async function serving(args = 'serve --port 0 --no-open') {
  const user = newUser();
  const printed = await user.start(args).sees(/http:\/\/127\.0\.0\.1:\d+\n/);
  return { user, url: new URL(printed.match(/http:\S+/)[0]) };
}

test('with no command it serves the page, which may load nothing from elsewhere', async () => {
  const { url } = await serving('--port 0 --no-open');
  const page = await fetch(url);
  expect(await page.text()).toContain('<title>Tilewright');
  expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(page.headers.get('cache-control')).toBe('no-cache');
});

test('assets are compressed, and cached for good', async () => {
  const { url } = await serving();
  const [script] = (await (await fetch(url)).text()).match(/assets\/[\w-]+\.js/);
  const { headers } = await fetch(new URL(script, url), { headers: { 'accept-encoding': 'gzip' } });
  expect(headers.get('content-encoding')).toBe('gzip');
  expect(headers.get('cache-control')).toContain('immutable');
});

test('nothing outside the page is served', async () => {
  const { url } = await serving();
  for (const path of ['/..%2fcli%2fmain.js', '/%2e%2e%5ccli/main.js', '/assets/missing.js']) {
    expect((await fetch(new URL(path, url))).status).toBe(404);
  }
});

test('a port that is taken is named, and no other is chosen', async () => {
  const { user, url } = await serving();
  expect(user.complaint(`serve --no-open --port ${url.port}`)).toContain(
    `Port ${url.port} is taken`,
  );
});

test('it offers rooms, logs in JSON, and stops cleanly when asked', async () => {
  const server = newUser().start('serve --port 0 --no-open --url https://words.example/play');
  const printed = await server.sees(
    /Friends can join at https:\/\/words\.example\/play\/\n[█▀▄ \n]{200}/,
  );
  expect(await (await fetch(printed.match(/is at (\S+)/)[1])).text()).toContain('tilewright-rooms');
  server.child.kill('SIGTERM');
  expect(await server.exited).toBe(0);
  expect(await server.sees(/"msg":"stopped"/)).toMatch(/"level":30,"time":"20/);
});

test('with a damaged rooms file it says so, leaves it, and serves the rest', async () => {
  const user = newUser();
  const damaged = 'not a database '.repeat(99);
  mkdirSync(user.home);
  user.write('home/rooms.db', damaged);
  const printed = await user
    .start('serve --port 0 --no-open')
    .sees(/(?=.*no rooms)(?=.*is at \S+\n)/s);
  expect(await (await fetch(printed.match(/is at (\S+)/)[1])).text()).not.toContain(
    'tilewright-rooms',
  );
  expect(readFileSync(`${user.home}/rooms.db`, 'utf8')).toBe(damaged);
});

test('a DATABASE_URL that does not work is refused, without its password', () => {
  const user = newUser();
  for (const url of ['mysql://a:hunter2@127.0.0.1/b', `postgres://a:hunter2@/b?host=${user.cwd}`]) {
    user.env.DATABASE_URL = url;
    const complaint = user.complaint('serve --port 0 --no-open');
    expect(complaint).toContain('DATABASE_URL');
    expect(complaint).not.toContain('hunter2');
  }
});
