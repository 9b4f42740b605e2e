import { MAX_NAME_LENGTH } from '../../play/record.ts';
import { MAX_REQUEST_BYTES, type Wish } from '../../rooms/requests.ts';
import { isStandard } from '../../tiles/tile-sets.ts';
import { readChoice } from '../words/choice.ts';
import { chosenLexicon } from '../words/lexicons.ts';
import { fitsInMessage, freshToken } from './connection.ts';
import { wordsCalled } from './kinds.ts';

/** Each word takes a letter, two quotes and a comma at the least. */
const MOST_WORDS = MAX_REQUEST_BYTES / 4;
/** Stands in for the longest game, options and players that the list may be sent with. */
const REST_OF_WISH = { game: ' '.repeat(200), options: {}, players: [] };

/** The words that the player has chosen for their games. */
export interface OwnList {
  readonly name: string;
  /** Whether its tiles are a standard set. */
  readonly isStandard: boolean;
  /** Undefined if they are too many to send, or are on tiles of the player's own. */
  readonly list: Wish['list'];
}

/** Null for a player who keeps to the built-in list, or whose own cannot be opened. */
export async function ownList(): Promise<OwnList | null> {
  const choice = await readChoice();
  const lexicon = choice && (await chosenLexicon());
  if (!choice || !lexicon?.ok) return null;
  const { tileSet } = choice;
  const name = wordsCalled(choice.list, tileSet.name);
  const unsent = { name, isStandard: isStandard(tileSet), list: undefined };
  if (lexicon.value.size > MOST_WORDS || !unsent.isStandard) return unsent;
  const shortName = Array.from(choice.list).slice(0, MAX_NAME_LENGTH).join('');
  const list = { name: shortName, tiles: tileSet.name, words: lexicon.value.unamended.words() };
  const fits = fitsInMessage({
    kind: 'open',
    token: freshToken(),
    wish: { ...REST_OF_WISH, list },
  });
  return fits ? { ...unsent, list } : unsent;
}
