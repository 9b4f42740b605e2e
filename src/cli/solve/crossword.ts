import { ok, type Result, refuse } from '../../core/result.ts';
import { counted } from '../../core/text.ts';
import { readCgp, readCgpNames } from '../../games/crossword/cgp.ts';
import { countPlays } from '../../games/crossword/generator/plays.ts';
import { type DeclaredNames, findTileSet } from '../../lexicon/declared-names.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import {
  describeLexicon,
  formatLexiconNotice,
  getLexiconFields,
  isFallback,
} from '../../play/lexicon-description.ts';
import { loadTileSetCatalog } from '../../play/lexicon-resolution.ts';
import { type TileSet } from '../../tiles/tile-set.ts';
import { english, tileSets } from '../../tiles/tile-sets.ts';
import { notice, paint, toJson } from '../output.ts';
import { resolveDeclaredLexicon } from '../storage/game-lexicons.ts';
import { withOwnWords, wordStore } from '../storage/own-words.ts';
import { chooseListFor, chooseTileSet } from '../words/choose.ts';
import { type SolveFlags, solveEach } from './batch.ts';

export interface CrosswordFlags extends SolveFlags {
  readonly show: 'best' | 'plays' | 'count';
  readonly top?: number;
}

export async function solveCrosswords(
  given: readonly string[],
  flags: CrosswordFlags,
): Promise<void> {
  const { show, json, top } = flags;
  const loader = new LexiconLoader(flags.words, await chooseTileSet(flags.tiles));
  // Counting needs neither the bots nor the drawing.
  const list = show === 'count' ? null : (await import('./crossword-lists.ts'))[show];
  await solveEach(given, async (text) => {
    const names = readCgpNames(text);
    const loaded = names.ok ? await loader.loadLexicon(names.value) : names;
    if (!loaded.ok) return loaded;
    const lexicon = loaded.value;
    const position = readCgp(lexicon.tileSet, text);
    if (!position.ok) return position;
    const { board, racks } = position.value;
    const { count, topScore } = countPlays(lexicon, board, racks[0] ?? []);
    const listing = list?.(lexicon, position.value, top);
    if (json) {
      return ok(toJson({ count, topScore, ...listing?.fields, ...getLexiconFields(lexicon) }));
    }
    const summary =
      count > 0 ? `${counted(count, 'play')}, and the top score is ${topScore}` : 'No play';
    const heading = `${paint.bold(summary)} ${paint.dim(`(by ${describeLexicon(lexicon)})`)}`;
    return ok([heading, ...(listing?.lines() ?? [])].join('\n'));
  });
}

/** Loads the lexicon of each position. `--words` and `--tiles` override the names that it declares. */
class LexiconLoader {
  readonly #words: string | undefined;
  readonly #tileSet: TileSet | undefined;
  readonly #byDeclaredNames = new Map<string, Result<Lexicon>>();
  /** The list of `--words`, which may be a large file, is read once for each tile set. */
  readonly #byTileSetName = new Map<string | undefined, Lexicon>();

  constructor(words: string | undefined, tileSet: TileSet | undefined) {
    this.#words = words;
    this.#tileSet = tileSet;
  }

  async loadLexicon(names: DeclaredNames): Promise<Result<Lexicon>> {
    const key = JSON.stringify(names);
    const lexicon = this.#byDeclaredNames.get(key) ?? (await this.#resolveLexicon(names));
    this.#byDeclaredNames.set(key, lexicon);
    return lexicon;
  }

  async #resolveLexicon(names: DeclaredNames): Promise<Result<Lexicon>> {
    const tileSet = await this.#resolveTileSet(names);
    if (!tileSet.ok) return refuse(tileSet.code, `${tileSet.message} Give its file with --tiles.`);
    if (this.#words !== undefined) return ok(await this.#loadGivenList(this.#words, tileSet.value));

    const { lexiconName } = names;
    const lexicon = await resolveDeclaredLexicon({
      lexiconName,
      tileSet: tileSet.value ?? english,
    });
    if (lexicon.ok && isFallback(lexicon.value, lexiconName)) {
      notice(formatLexiconNotice(lexicon.value, lexiconName));
    }
    return lexicon;
  }

  async #resolveTileSet(names: DeclaredNames): Promise<Result<TileSet | undefined>> {
    if (this.#tileSet || (names.lexiconName ?? names.tileSetName) === undefined)
      return ok(this.#tileSet);
    const catalog = await loadTileSetCatalog(wordStore);
    if (this.#words === undefined) return findTileSet(names, catalog);
    // An imported list with tiles from a file counts as `--tiles` with that file.
    const listTileSet = catalog.byListName.get(this.#words.toLowerCase());
    return listTileSet && !tileSets.has(listTileSet.name)
      ? ok(listTileSet)
      : findTileSet(names, catalog);
  }

  async #loadGivenList(words: string, tileSet: TileSet | undefined): Promise<Lexicon> {
    const lexicon =
      this.#byTileSetName.get(tileSet?.name) ??
      (await withOwnWords(await chooseListFor(words, tileSet)));
    this.#byTileSetName.set(tileSet?.name, lexicon);
    return lexicon;
  }
}
