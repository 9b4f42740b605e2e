// Serves the built page's files, with content-coding negotiation, conditional requests and ranges.

import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import send from '@fastify/send';
import { getMimeType } from 'hono/utils/mime';
import Negotiator from 'negotiator';

export const WEB_ROOT = fileURLToPath(new URL('../../dist/web', import.meta.url));

/** File suffix by content coding. The order breaks ties between equal q-values. */
const SUFFIXES: Record<string, string> = { br: '.br', gzip: '.gz', identity: '' };
const ENCODINGS = Object.keys(SUFFIXES);
const SEND_OPTIONS = { root: WEB_ROOT, index: false, cacheControl: false, contentType: false };
/** The statuses with which `send` rejects a path, as opposed to a precondition or a range. */
const BAD_PATH_STATUSES = [400, 403, 404];

/** The type declarations of `negotiator` lack the `preferred` option. */
interface EncodingNegotiator {
  encodings(available: string[], options: { preferred: string[] }): string[];
}

/**
 * Returns the response for the file at the percent-encoded `path`, in the best content coding that
 * `request` accepts and the build contains. Returns null if there is no such file.
 */
export async function serveFile(request: IncomingMessage, path: string): Promise<Response | null> {
  const negotiator: EncodingNegotiator = new Negotiator(request);
  const accepted = negotiator.encodings(ENCODINGS, { preferred: ENCODINGS });
  for (const encoding of new Set([...accepted, 'identity'])) {
    const result = await send(request, `${path}${SUFFIXES[encoding]}`, SEND_OPTIONS);
    const { type, statusCode: status, stream } = result;
    if (type === 'directory' || BAD_PATH_STATUSES.includes(status)) continue;
    const headers = new Headers({ ...result.headers, Vary: 'Accept-Encoding' });
    if (status === 304) return new Response(null, { status, headers });
    if (type === 'file') {
      headers.set('Content-Type', getMimeType(path) ?? 'application/octet-stream');
      if (encoding !== 'identity') headers.set('Content-Encoding', encoding);
    }
    return new Response(Readable.toWeb(stream) as ReadableStream, { status, headers });
  }
  return null;
}
