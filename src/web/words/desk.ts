import { batch, signal } from '@preact/signals';
import type { Remote } from 'comlink';
import { type Result, refuse } from '../../core/result.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Verdict } from '../../lexicon/own-words.ts';
import type { TileSetData } from '../../tiles/tile-set.ts';
import { attempt } from '../saving/attempt.ts';
import { publishWordsChange } from './change-channel.ts';
import { chosenLexicon } from './lexicons.ts';
import { librarian } from './librarian.ts';
import type { Stock } from './stock.ts';
import type { Jobs } from './worker.ts';

const NOT_LOADED = refuse('bad-lexicon', 'The word list did not load. Check your connection.');

/** What the parts of the Words screen share, and the way that each changes it. */
export class Desk {
  /** Null if the browser's storage is refused. */
  readonly stock = signal<Stock | null>(null);
  readonly lexicon = signal<Result<Lexicon> | null>(null);
  /** Tiles that are on show, though there is no list to play them with. */
  readonly previewed = signal<TileSetData | null>(null);
  /** It outlasts its dialog, which a stray tap can close. */
  readonly pasted = signal('');
  #refreshes = 0;

  get shownTiles(): TileSetData | undefined {
    return this.previewed.value ?? this.stock.value?.chosen.tileSet;
  }

  /** Never rejects: what cannot be read is shown as such. */
  async refresh(): Promise<void> {
    const turn = ++this.#refreshes;
    const [stock, lexicon] = await Promise.all([
      librarian.ask((jobs) => jobs.takeStock()).catch(() => null),
      chosenLexicon().catch(() => NOT_LOADED),
    ]);
    if (turn !== this.#refreshes) return;
    batch(() => {
      this.stock.value = stock;
      this.lexicon.value = lexicon;
    });
  }

  async change<T>(job: (jobs: Remote<Jobs>) => Promise<Result<T>>): Promise<Result<T>> {
    const result = await attempt(librarian.ask(job));
    publishWordsChange();
    await this.refresh();
    return result;
  }

  judge(words: readonly string[], verdict: Verdict): Promise<Result<unknown>> {
    return this.change((jobs) => jobs.judge(words, verdict));
  }
}
