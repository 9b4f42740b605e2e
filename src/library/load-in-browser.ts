import { unwrap } from '../core/result.ts';
import { type Definition, defineFromSheets } from '../lexicon/definitions.ts';
import { Lexicon } from '../lexicon/lexicon.ts';
import { BUILT_IN_LEXICON, builtInDefinitions } from './data-files.ts';

/** The built-in English lexicon. Without a bundler, say where `english.lexicon` is served. */
export async function loadLexicon(url: URL | string = BUILT_IN_LEXICON): Promise<Lexicon> {
  const response = await download(url, 'The word list');
  const bytes = new Uint8Array(await response.arrayBuffer());
  return unwrap(Lexicon.unpack(bytes, { trusted: url === BUILT_IN_LEXICON }));
}

/**
 * What a word of the built-in lexicon means, or null if that is not known. `folder` is where a
 * copy of `dist/data/definitions` is served, if not beside the lexicon.
 */
export function define(
  word: string,
  folder: URL | string = builtInDefinitions(),
): Promise<Definition | null> {
  return defineFromSheets(word, async (name) => {
    const url = `${String(folder).replace(/\/$/, '')}/${name}`;
    return (await download(url, 'The definitions')).text();
  });
}

async function download(url: URL | string, what: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${what} did not load (HTTP ${response.status}).`);
  return response;
}
