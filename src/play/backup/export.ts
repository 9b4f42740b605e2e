import { bytesOf, pathIn, textOf } from '../../core/data-folder.ts';
import { LISTS, OWN_WORDS_PATH, TILE_SETS, type WordStore } from '../../lexicon/word-store.ts';
import { COPIES, fingerprintsIn } from '../game-lexicons.ts';
import { isLeftover } from '../leftovers.ts';
import { drawerOf, SHELVES, type Storage } from '../storage.ts';
import { writeArchive } from './archive.ts';
import { type ChangedSettings, packSettings, SETTINGS_PATH } from './settings.ts';

/** All that a player has in one browser, or in one data folder. */
export interface Belongings {
  readonly games: Storage;
  readonly words: WordStore;
  readonly settings: ChangedSettings;
}

export interface Backup {
  readonly file: Uint8Array<ArrayBuffer>;
  readonly games: number;
  readonly lists: number;
}

/** Everything, in one file. What is damaged goes as it is. */
export async function exportBackup({ games, words, settings }: Belongings): Promise<Backup> {
  const files = new Map<string, Uint8Array>();
  const fingerprints = new Set<string>();
  const gameIds = new Set<string>();
  // A game that is finished meanwhile moves to a later shelf, and so is not missed.
  for (const shelf of SHELVES) {
    for (const id of await games.ids(shelf)) {
      const text = await games.read(shelf, id);
      if (text === undefined) continue;
      const playingPath = pathIn(drawerOf('playing'), id);
      const playing = shelf === 'finished' && files.get(playingPath);
      if (playing && isLeftover(textOf(playing), text)) files.delete(playingPath);
      files.set(pathIn(drawerOf(shelf), id), bytesOf(text));
      gameIds.add(id);
      for (const fingerprint of fingerprintsIn(text)) fingerprints.add(fingerprint);
    }
  }

  const listNames = await words.listNames();
  const paths = [
    ...[...fingerprints].map((fingerprint) => pathIn(COPIES, fingerprint)),
    ...listNames.map((name) => pathIn(LISTS, name)),
    ...(await words.tileSetNames()).map((name) => pathIn(TILE_SETS, name)),
    OWN_WORDS_PATH,
  ];
  for (const path of paths) {
    const file = await words.folder.read(path);
    if (file) files.set(path, file);
  }
  files.set(SETTINGS_PATH, packSettings(settings));
  return { file: writeArchive(files), games: gameIds.size, lists: listNames.length };
}
