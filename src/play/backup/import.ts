// Importing removes no game and changes no chosen setting. Importing a file again changes nothing.

import { type Drawer, textOf } from '../../core/data-folder.ts';
import { gameText } from '../../core/decode.ts';
import { range } from '../../core/lists.ts';
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { type Adopter, listAdopter, tileSetAdopter } from '../../lexicon/adopt.ts';
import { Lexicon } from '../../lexicon/lexicon.ts';
import { mergeOwnWords } from '../../lexicon/own-words.ts';
import {
  LISTS,
  OWN_WORDS_PATH,
  openOwnWords,
  openTileSet,
  TILE_SETS,
} from '../../lexicon/word-store.ts';
import { COPIES, keepCopy } from '../game-lexicons.ts';
import {
  type GameRecord,
  MAX_RECORD_BYTES,
  RECORD,
  RECORD_TOO_LARGE,
  readRecord,
} from '../record.ts';
import type { Replay } from '../replay.ts';
import { drawerOf } from '../storage.ts';
import { type Archive, isZip, readArchive } from './archive.ts';
import type { Belongings } from './export.ts';
import { GameMerger } from './game-merger.ts';
import { emptyReport, type ImportReport } from './report.ts';
import { openSettings, SETTINGS_PATH } from './settings.ts';

export interface Destination extends Belongings {
  /** Replays a record of whichever game it names. */
  readonly replay: (record: GameRecord) => Result<Replay>;
  readonly now: Date;
  /** Told what share of the backup has been looked at. */
  readonly onProgress?: (share: number) => void;
}

/** What lists or tile sets are called here, by what they were called in the backup. */
type NewNames = ReadonlyMap<unknown, string>;

const GAMES_AT_ONCE = 16;
const NEITHER = refuse('bad-backup', 'It is neither a Tilewright backup nor the record of a game.');

/** Merges a backup, or one game's record, with what is here. A file that is refused changes nothing. */
export async function importFile(
  file: Uint8Array,
  here: Destination,
): Promise<Result<ImportReport>> {
  if (isZip(file)) {
    const archive = readArchive(file);
    return archive.ok ? ok(await new Import(here, archive.value).run()) : archive;
  }
  // Enough to tell a record by, however large the file.
  const text = gameText(file.subarray(0, MAX_RECORD_BYTES));
  if (!text.ok || !text.value.includes(RECORD.stamp.format)) return NEITHER;
  if (file.length > MAX_RECORD_BYTES) return RECORD_TOO_LARGE;
  const played = replayText(text.value, here);
  return played.ok ? ok(await new Import(here, new Map()).run(played.value)) : played;
}

function replayText(text: string, { replay }: Destination): Result<Replay> {
  const record = readRecord(text);
  return record.ok ? replay(record.value) : record;
}

class Import {
  readonly #here: Destination;
  /** The items that are still to be looked at. */
  readonly #unread: Map<string, Result<Uint8Array>>;
  readonly #size: number;
  readonly #report = emptyReport();

  constructor(here: Destination, archive: Archive) {
    this.#here = here;
    this.#unread = new Map(archive);
    this.#size = archive.size;
  }

  /** Words come before games, so that being stopped half-way leaves no game without its list. */
  async run(...loneGames: Replay[]): Promise<ImportReport> {
    const { words } = this.#here;
    const openList = (file: Uint8Array) => Lexicon.unpack(file);
    for (const copy of this.#take(within(COPIES), openList)) await keepCopy(words, copy);
    const lists = this.#take(within(LISTS), openList);
    const tileSets = this.#take(within(TILE_SETS), openTileSet);
    await this.#addSettings(
      await this.#adopt('lists', lists, await listAdopter(words)),
      await this.#adopt('tileSets', tileSets, await tileSetAdopter(words)),
    );
    await this.#addOwnWords();
    await this.#addGames(loneGames);
    for (const path of this.#unread.keys()) {
      this.#report.faults.push({ path, message: 'It is no part of a backup.' });
    }
    return this.#report;
  }

  async #adopt<T extends { readonly name: string }>(
    kind: 'lists' | 'tileSets',
    items: Iterable<T>,
    adopt: Adopter<T>,
  ): Promise<NewNames> {
    const names = new Map<unknown, string>();
    for (const item of items) {
      const { name, isNew } = await adopt(item);
      names.set(item.name, name);
      if (isNew) this.#report.added[kind]++;
    }
    return names;
  }

  async #addSettings(list: NewNames, tiles: NewNames): Promise<void> {
    const [settings] = this.#take((path) => path === SETTINGS_PATH, openSettings);
    if (!settings) return;
    const file = await this.#here.words.folder.read(SETTINGS_PATH);
    const own = file && openSettings(file);
    if (own?.ok === false && own.code === 'newer-format') {
      this.#noteUnopened(SETTINGS_PATH, 'settings', own);
      return;
    }
    const renamed = new Map(Object.entries({ list, tiles }));
    const fresh = Object.entries(settings)
      .filter(([name]) => !Object.hasOwn(this.#here.settings, name))
      .map(([name, value]) => [name, renamed.get(name)?.get(value) ?? value] as const);
    this.#report.settings = Object.fromEntries(fresh);
    this.#report.added.settings = fresh.length;
  }

  async #addOwnWords(): Promise<void> {
    const [others] = this.#take((path) => path === OWN_WORDS_PATH, openOwnWords);
    if (!others) return;
    const changed = await this.#here.words.changeOwnWords((ownWords) => {
      const merged = mergeOwnWords(ownWords, others);
      this.#report.added.ownWords = merged.length - ownWords.length;
      return ok(merged);
    });
    if (!changed.ok) this.#noteUnopened(OWN_WORDS_PATH, 'own words', changed);
  }

  #noteUnopened(path: string, things: string, { message }: Refusal): void {
    const cause = `The ${things} that are here cannot be opened. ${message}`;
    this.#report.faults.push({ path, message: cause });
  }

  async #addGames(loneGames: readonly Replay[]): Promise<void> {
    const merger = await GameMerger.open(this.#here.games, this.#here.now);
    const open = (file: Uint8Array) => replayText(textOf(file), this.#here);
    const [finished, playing, bests] = [
      this.#take(within(drawerOf('finished')), open),
      this.#take(within(drawerOf('playing')), open),
      this.#take(within(drawerOf('best')), open),
    ];
    const addAll = async (games: Iterable<Replay>) => {
      for (const played of games) {
        const arrival = await merger.add(played);
        if (arrival === 'added') this.#report.added.games++;
        else this.#report[arrival]++;
      }
    };
    await addAll(loneGames);
    // Each takes the next game from the one generator.
    for (const games of [finished, playing])
      await Promise.all(range(GAMES_AT_ONCE).map(() => addAll(games)));
    for (const played of bests) merger.addBest(played);
    await merger.finish(loneGames.length > 0 ? 'record' : 'backup');
  }

  /** Opens the items at these paths one at a time, reporting any that is damaged. */
  *#take<T>(isWanted: (path: string) => boolean, open: (file: Uint8Array) => Result<T>) {
    for (const [path, file] of this.#unread) {
      if (!isWanted(path)) continue;
      this.#unread.delete(path);
      this.#here.onProgress?.(1 - this.#unread.size / this.#size);
      const item = file.ok ? open(file.value) : file;
      if (item.ok) yield item.value;
      else this.#report.faults.push({ path, message: item.message });
    }
  }
}

function within({ folder, extension }: Drawer): (path: string) => boolean {
  return (path) => path.startsWith(`${folder}/`) && path.endsWith(extension);
}
