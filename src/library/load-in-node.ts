import { readFile } from 'node:fs/promises';
import { unwrap } from '../core/result.ts';
import { type Definition, defineFromSheets } from '../lexicon/definitions.ts';
import { Lexicon } from '../lexicon/lexicon.ts';
import { BUILT_IN_LEXICON, builtInDefinitions } from './data-files.ts';

/** The built-in English lexicon. */
export async function loadLexicon(): Promise<Lexicon> {
  return unwrap(Lexicon.unpack(await readFile(BUILT_IN_LEXICON), { trusted: true }));
}

/** What a word of the built-in lexicon means, or null if that is not known. */
export function define(word: string): Promise<Definition | null> {
  return defineFromSheets(word, readSheet);
}

const sheets = new Map<string, string>();

async function readSheet(name: string): Promise<string> {
  const sheet = sheets.get(name) ?? (await readFile(new URL(name, builtInDefinitions()), 'utf8'));
  sheets.set(name, sheet);
  return sheet;
}
