import { ok, type Result, refuse } from '../../core/result.ts';

/** What a link asks for: `#/page/item?name=value`. Each page checks its own item and query. */
export interface Route {
  /** In lower case, and empty for the home screen. */
  readonly page: string;
  readonly item: string | undefined;
  readonly query: Readonly<Record<string, string>>;
}

export const HOME = '#/';
const MAX_LINK_LENGTH = 16_000;

/** Reads the part of an address from its `#` on. */
export function readRoute(hash: string): Result<Route> {
  if (hash.length > MAX_LINK_LENGTH) return refuse('over-limit', 'A link may be at most 16 KB.');
  const [, page = '', item, query] = /^#?\/?([^/?]*)\/?([^?]+)?(?:\?(.*))?$/s.exec(hash) ?? [];
  return ok({
    page: page.toLowerCase(),
    item,
    query: Object.fromEntries(new URLSearchParams(query)),
  });
}

/** The link to a page. `valuesOf` reads its query back. */
export function linkTo(path: string, values: object = {}): string {
  const entries = Object.entries(values).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(entries.map(([name, value]) => [name, String(value)]));
  // Commas and slashes are safe here, and a link reads better with them.
  const readable = String(query).replace(/%2[CF]/g, decodeURIComponent);
  return `#/${path}${readable && `?${readable}`}`;
}

/** A query's numbers, lists of numbers and truths as such. Any other value stays text. */
export function valuesOf(query: Route['query']): Record<string, unknown> {
  const read = (text: string) => {
    if (/^\d+$/.test(text)) return Number(text);
    if (/^\d+(,\d+)+$/.test(text)) return text.split(',').map(Number);
    return /^(true|false)$/.test(text) ? text === 'true' : text;
  };
  return Object.fromEntries(Object.entries(query).map(([name, text]) => [name, read(text)]));
}
