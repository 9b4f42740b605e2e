// What is served over HTTP: the built page, a health check, and rooms' word lists.

import { readFile } from 'node:fs/promises';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { secureHeaders } from 'hono/secure-headers';
import { lexiconPath, ROOMS_META } from '../rooms/answers.ts';
import type { Gate } from './gate.ts';
import type { Log } from './log.ts';
import type { RoomsOnDemand } from './rooms/on-demand.ts';
import { serveFile, WEB_ROOT } from './static-files.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];
const UNKNOWN_HOST =
  'Tilewright does not go by that name. To serve it there, start it with --url and that address.';

type Site = Hono<{ Bindings: HttpBindings }>;

/** Without rooms, the page is served as a static host would serve it. */
export function createSite(gate: Gate, log: Log, rooms: RoomsOnDemand | undefined): Site {
  const site: Site = new Hono();
  site.use(
    secureHeaders({
      // The app is served over plain HTTP, on this machine or the home network.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
      contentSecurityPolicy: {
        defaultSrc: SELF,
        baseUri: NONE,
        formAction: NONE,
        frameAncestors: NONE,
        objectSrc: NONE,
      },
    }),
  );
  site.use(async (context, next) => {
    await next();
    // A file under /assets/ has its content's hash in its name.
    const isImmutable = context.res.status < 400 && context.req.path.startsWith('/assets/');
    context.header('Cache-Control', isImmutable ? 'max-age=31536000, immutable' : 'no-cache');
  });
  site.onError((err, context) => {
    log.error({ err }, 'request failed');
    return context.json({ status: 'unavailable' }, 503);
  });
  // A load balancer may call this by any name.
  site.get('/healthz', async (context) => {
    if (!rooms) return context.json({ status: 'unavailable', rooms: false }, 503);
    await rooms.store.probeWrite();
    return context.json({ status: 'ok', rooms: true });
  });
  site.use((context, next) =>
    gate.knowsHost(context.env.incoming)
      ? next()
      : Promise.resolve(context.text(UNKNOWN_HOST, 403)),
  );
  if (rooms) addRooms(site, gate, rooms);
  site.get('*', async (context) => {
    const path = new URL(context.req.url).pathname.replace(/\/$/, '/index.html');
    return (await serveFile(context.env.incoming, path)) ?? context.notFound();
  });
  return site;
}

function addRooms(site: Site, gate: Gate, onDemand: RoomsOnDemand): void {
  site.on('GET', ['/', '/index.html'], etag(), async (context) => {
    const page = await readFile(`${WEB_ROOT}/index.html`, 'utf8');
    return context.html(page.replace('</head>', `<meta name="${ROOMS_META}" content="" /></head>`));
  });
  site.get(`/${lexiconPath(':room{[0-9a-z]+}')}`, async (context) => {
    const { rooms, lists, allowances } = (await onDemand.run()).services;
    const room = await rooms.current(context.req.param('room') ?? '');
    if (!room.ok) return context.notFound();
    const address = gate.addressOf(context.env.incoming);
    if (!(await allowances.downloadsByAddress.spend(address))) return context.body(null, 429);
    const { packed } = await lists.named(room.value.dealt.record.lexicon);
    return context.body(new Uint8Array(packed), 200, {
      'Content-Type': 'application/octet-stream',
    });
  });
}
