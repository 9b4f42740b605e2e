// Bundlers recognise `new URL(…, import.meta.url)`, and copy the file into the page's build.
// The path is the same from `src/library` and from `dist/library`.

export const BUILT_IN_LEXICON = new URL('../../dist/data/english.lexicon', import.meta.url);

/** The folder of definitions beside the lexicon. Bundlers leave it alone, as it is large. */
export function builtInDefinitions(): URL {
  // Not a constant: this throws if a bundler has turned the lexicon into a `data:` URL.
  return new URL('definitions/', BUILT_IN_LEXICON);
}
