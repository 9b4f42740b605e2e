// What the statistics keep of one finished game.

import { capitalised, isolateName, printable } from '../../core/text.ts';
import { type Overview, overviewOf, personsSeat } from '../../play/describe.ts';
import { FRIEND, getLastPlayTime } from '../../play/record.ts';
import { type GameReplay, isPlayable } from '../../play/replay.ts';
import {
  type Outcome,
  outcomesAgainstBots,
  outcomesAgainstFriends,
  type ScoredWord,
  topWords,
  wordsAbove,
} from '../../play/statistics.ts';
import type { Digester } from '../thinking/digests.ts';

export const BEST_WORDS = 12;

export interface Rival {
  readonly rival: string;
  readonly isBot: boolean;
  readonly game: string;
}

/** How the player fared against one rival. */
export interface Bout {
  /** Tells rivals apart, and sorts them. */
  readonly key: string;
  readonly against: Rival;
  readonly outcome: Outcome;
}

export interface Digest {
  readonly id: string;
  /** When it was finished, in ISO 8601. */
  readonly time: string | undefined;
  readonly game: Overview;
  readonly words: readonly ScoredWord[];
  readonly bouts: readonly Bout[];
}

export const digester: Digester<Digest> = {
  name: 'statistics',
  digest(played, id) {
    // An imported game may have been played by anyone.
    if (!isPlayable(played)) return null;
    const seat = personsSeat(played.record);
    const words = seat === null ? [] : topWords(wordsAbove(played, seat, 0), BEST_WORDS);
    const time = getLastPlayTime(played.record);
    return { id, time, game: overviewOf(played), words, bouts: boutsIn(played) };
  },
};

function boutsIn(played: GameReplay): Bout[] {
  const { title: game, bots } = played.game;
  const withBots = [...outcomesAgainstBots(played)].map(([name, outcome]) => ({
    // A game lists its bots from the weakest.
    key: `${game} ${Object.keys(bots).indexOf(name)} ${name}`,
    against: { rival: `${capitalised(printable(name))} bot`, isBot: true, game },
    outcome,
  }));
  const withFriends = [...outcomesAgainstFriends(played)].map(([name, outcome]) => ({
    key: `${FRIEND} ${name.toLowerCase()} ${game}`,
    against: { rival: isolateName(printable(name)), isBot: false, game },
    outcome,
  }));
  return [...withBots, ...withFriends];
}
