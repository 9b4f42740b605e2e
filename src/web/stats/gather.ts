// Runs in the worker: every finished game, boiled down to what the statistics show.

import { localDate, scoreLine } from '../../core/text.ts';
import { type Overview, personsSeat, shareOfPar, whoWon } from '../../play/describe.ts';
import { HUMAN } from '../../play/record.ts';
import {
  type Mean,
  meansOf,
  type Outcome,
  type Reading,
  type ScoredWord,
  topWords,
} from '../../play/statistics.ts';
import { dailyDate } from '../../play/streaks.ts';
import { gameDetails, gameName } from '../parts/game-name.ts';
import { seatNames } from '../table/seat-names.ts';
import { digestFinished } from '../thinking/digests.ts';
import { listShelf } from '../thinking/shelves.ts';
import { BEST_WORDS, type Bout, type Digest, digester, type Rival } from './digest.ts';

/** As many as a phone's width can keep apart. */
const MOST_POINTS = 30;

/** A game as a list shows it. */
export interface GameLine {
  readonly id: string;
  readonly at: string | undefined;
  readonly name: string;
  readonly score: string;
  readonly remarks: readonly string[];
  readonly assisted: boolean;
}

export type Rivalry = Rival & Record<Outcome, number>;

export interface BestWord extends ScoredWord {
  /** Its game, whose word list defines it. */
  readonly saveId: string;
}

/** The share of par over time, in one mode or in all. */
export interface Trend {
  readonly name: string;
  readonly points: readonly Mean[];
}

export interface Statistics {
  /** The last played first. */
  readonly history: readonly GameLine[];
  readonly bests: readonly GameLine[];
  /** Games won against everyone else in them. */
  readonly wins: number;
  readonly rivalries: readonly Rivalry[];
  readonly words: readonly BestWord[];
  readonly trends: readonly Trend[];
  readonly unreadable: number;
}

export async function gatherStatistics(): Promise<Statistics> {
  const { digests, faults } = await digestFinished(digester);
  const lastPlayed = ({ time = '' }: Digest) => Date.parse(time) || 0;
  const tally = new Tally();
  for (const game of digests.reverse().sort((a, b) => lastPlayed(b) - lastPlayed(a)))
    tally.add(game);
  const best = await listShelf('best');
  const bests = best.games.map((game) => lineOf(game, game.id, game.at));
  bests.sort((a, b) => a.name.localeCompare(b.name) || a.remarks.length - b.remarks.length);
  return { ...tally.totals(), bests, unreadable: faults.length + best.faults.length };
}

/** Takes games from the last played to the first. One that had help is only listed. */
class Tally {
  readonly #history: GameLine[] = [];
  readonly #rivalries = new Map<string, Rivalry>();
  readonly #shares: (Reading & { readonly name: string })[] = [];
  #words: BestWord[] = [];
  #wins = 0;

  add({ id, time, game, words, bouts }: Digest): void {
    this.#history.push(lineOf(game, id, time));
    if (game.assisted) return;
    const least = this.#words[BEST_WORDS - 1]?.score ?? 0;
    const found = words
      .filter(({ score }) => score > least)
      .map((word) => ({ ...word, saveId: id }));
    if (found.length > 0) this.#words = topWords([...this.#words, ...found], BEST_WORDS);
    for (const bout of bouts) this.#count(bout);
    if (bouts.length > 0 && bouts.every(({ outcome }) => outcome === 'won')) this.#wins++;
    const value = game.players.join() === HUMAN ? shareOfPar(game) : null;
    if (value !== null && time !== undefined) {
      this.#shares.push({ name: gameName(game), at: time, value });
    }
  }

  totals() {
    const rivalries = [...this.#rivalries].sort(([a], [b]) => a.localeCompare(b));
    return {
      history: this.#history,
      wins: this.#wins,
      rivalries: rivalries.map(([, rivalry]) => rivalry),
      words: this.#words,
      trends: this.#trends(),
    };
  }

  #trends(): Trend[] {
    const shares = this.#shares.toReversed();
    const trends = [...new Set(shares.map(({ name }) => name))].sort().map((name) => {
      const inMode = shares.filter((share) => share.name === name);
      return { name, points: meansOf(inMode, MOST_POINTS) };
    });
    const all = { name: 'All modes', points: meansOf(shares, MOST_POINTS) };
    return trends.length > 1 ? [all, ...trends] : trends;
  }

  #count({ key, against, outcome }: Bout): void {
    const rivalry = this.#rivalries.get(key) ?? { ...against, won: 0, tied: 0, lost: 0 };
    rivalry[outcome]++;
    this.#rivalries.set(key, rivalry);
  }
}

function lineOf(game: Overview, id: string, time: string | undefined): GameLine {
  const score = scoreLine(game.scores);
  const remarks = [...remarksOn(game), ...detailsOf(game, time)];
  return { id, at: time, name: gameName(game), score, remarks, assisted: game.assisted };
}

/** A Daily's date is worth saying only if it was played on another. */
function detailsOf(game: Overview, time = ''): string[] {
  return dailyDate(game.options) === localDate(new Date(time)) ? [] : gameDetails(game);
}

function remarksOn(game: Overview): string[] {
  const names = seatNames(game);
  if (names.length > 1) return [names.join(' v '), whoWon(game.scores, names) ?? 'A tie'];
  const share = shareOfPar(game);
  const bot = personsSeat(game) === null && names[0];
  const remarks = [game.rank, share !== null && `${share}% of par`, bot];
  return remarks.filter((remark) => typeof remark === 'string');
}
