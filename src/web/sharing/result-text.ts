// What a player tells others of a finished game. It gives away no word and no tile.

import { at } from '../../core/lists.ts';
import { counted, withCommas } from '../../core/text.ts';
import { BUILT_IN_NAME } from '../../lexicon/lexicon.ts';
import type { Challenge } from '../../play/challenge-code.ts';
import { type Overview, overviewOf, personsSeat, shareOfPar } from '../../play/describe.ts';
import { lastState, type Replay } from '../../play/replay.ts';
import { leaders } from '../../play/scores.ts';
import { dailyDate } from '../../play/streaks.ts';
import { gameName } from '../parts/game-name.ts';
import { seatNames, YOU } from '../table/seat-names.ts';

/** Together they stand for par. */
const SQUARES = 10;

export function resultText(played: Replay): string {
  const game = overviewOf(played);
  const date = dailyDate(game.options);
  const lines = [
    `Tilewright ${date === undefined ? gameName(game) : `Daily ${date}`}`,
    ...(game.scores.length === 1 ? linesAlone(game) : [lineAtTable(game)]),
  ];
  return lines.join('\n') + (game.assisted ? ' (with help)' : '');
}

/** The same game for someone else to play, or null unless just one person played it here. */
export function challengeOf(played: Replay): Challenge | null {
  const { game, record } = played;
  const seat = personsSeat(record);
  // A room keeps its seed to itself, and without that a challenge's tiles cannot be checked.
  if (seat === null || record.names) return null;
  const lexicon = game.judgesWords ? record.lexicon : BUILT_IN_NAME;
  return { ...record, lexicon, toBeat: at(game.scores(lastState(played)), seat) };
}

function linesAlone(game: Overview): string[] {
  const points = counted(at(game.scores, 0), 'point');
  const share = shareOfPar(game);
  if (share === null) return [points];
  const filled = Math.min(SQUARES, Math.floor((share * SQUARES) / 100));
  const squares = '🟩'.repeat(filled) + '⬜'.repeat(SQUARES - filled) + (share > 100 ? '⭐' : '');
  return [squares, [game.rank, points, `${share}% of par`].filter(Boolean).join(' · ')];
}

function lineAtTable(game: Overview): string {
  const top = leaders(game.scores);
  const standings = seatNames(game).map((name, seat) => {
    const cup = top.length === 1 && top[0] === seat ? '🏆 ' : '';
    return `${cup}${name === YOU ? 'Me' : name} ${withCommas(at(game.scores, seat))}`;
  });
  return standings.join(' · ');
}
