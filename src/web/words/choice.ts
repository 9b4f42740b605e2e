import { get } from 'idb-keyval';
import type { GameRecord } from '../../play/record.ts';
import type { TileSetData } from '../../tiles/tile-set.ts';
import { store } from '../saving/browser-storage.ts';

/** A word list on its tiles, as a record names them. */
export interface Words {
  readonly lexicon: string;
  readonly tileSet: TileSetData;
}

/** As much of a record as decides its words. */
export type GameWords = Pick<GameRecord, 'game' | 'options' | 'lexicon' | 'tileSet'>;

/** What new games are played with. None is stored for the built-in list on the English tiles. */
export interface ChosenWords extends Words {
  /** The list's own name, without its fingerprint. */
  readonly list: string;
  /** When it was made. The same words may have come again with other definitions. */
  readonly at: number;
}

export const CHOICE_KEY = 'choice';

/** A store that is refused holds nothing, so play goes on with the built-in list. */
export async function readIfAllowed<T>(key: string): Promise<T | undefined> {
  try {
    return await get<T>(key, store);
  } catch {
    return undefined;
  }
}

export const readChoice = () => readIfAllowed<ChosenWords>(CHOICE_KEY);
