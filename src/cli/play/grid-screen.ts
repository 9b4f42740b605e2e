import { at } from '../../core/lists.ts';
import { counted } from '../../core/text.ts';
import { gridGame } from '../../games/grid/game.ts';
import { writePath } from '../../games/grid/grid.ts';
import type { GridOptions } from '../../games/grid/modes.ts';
import { rankOf, ranksOf } from '../../games/grid/ranks.ts';
import type { GridTypes } from '../../games/grid/types.ts';
import type { GridView } from '../../games/grid/view.ts';
import { hasFamiliarWordLeft } from '../../games/grid/words-left.ts';
import type { Seat } from '../../play/game.ts';
import { HUMAN } from '../../play/record.ts';
import type { Session } from '../../play/session.ts';
import { paint } from '../output.ts';
import { finalScores, seatName, standings } from './drawing.ts';
import { askForWord } from './grid-asking.ts';
import { drawGrid } from './grid-drawing.ts';
import type { Screen, Turn } from './screen.ts';

type GridSession = Session<GridTypes>;

const AFTER_WORD: Record<GridOptions['afterWord'], string> = {
  consume: 'Each tile is used once.',
  refill: 'New tiles fall in.',
  keep: 'Each word counts once.',
};
const UNFAIR = 'No fair grid was found for this word list, so this is the best of those tried.';
const ENDINGS = { finished: null, 'no-words-left': 'No words left.', 'time-up': 'Time is up.' };

export const gridScreen: Screen<GridTypes> = {
  game: gridGame,
  players: (mode) => (mode === 'versus' ? [HUMAN, 'medium'] : [HUMAN]),
  hasSecrets: false,
  rules: (session) =>
    `Spell words along tiles that touch, even by a corner. ${AFTER_WORD[session.view(null).options.afterWord]}`,
  commands: [
    ['WORD', 'play a word'],
    ['WORD b2 c3', 'play it through these cells, where it has several paths'],
    ['/finish', 'alone, end the game with the score as it stands'],
    ['/pass', 'against others, give up the turn'],
  ],

  position(session, seat) {
    const view = session.view(seat);
    return [...picture(session), status(view, seat), ...remarks(session, view).map(paint.dim)];
  },

  question: askForWord,
  narrate: (turn) => (turn.after.scores.length === 1 ? narrateAlone(turn) : narrateVersus(turn)),

  recap: ({ dealt, round }, tileSet) => ({ board: drawGrid(tileSet, at(dealt, round)) }),

  result(session, personalBest) {
    const view = session.view(null);
    const { plays, scores, endings } = view;
    if (scores.length > 1) {
      const wordsOf = (seat: Seat) =>
        plays.flatMap((play) => (play.seat === seat ? [play.word] : []));
      return ['', ...finalScores(session, wordsOf)];
    }
    const words = plays.map((play) => `${play.word} ${play.score}`).join(', ');
    const ending = ENDINGS[at(endings, 0)];
    return [
      ...(ending === null ? [] : [...picture(session), ending]),
      ...(view.fair === false ? [UNFAIR] : []),
      paint.bold(`Final score: ${at(scores, 0)}`) + (words && ` (${words})`),
      `Rank: ${rankOf(view)?.name ?? ''}. ${targets(view)}`,
      ...personalBest,
    ];
  },
};

function picture(session: GridSession): string[] {
  return ['', ...drawGrid(session.record.tileSet, session.view(null).grid), ''];
}

function status(view: GridView, seat: Seat): string {
  const { scores, round, options, bagSize } = view;
  const bag = options.afterWord === 'refill' ? ` ${counted(bagSize, 'tile')} to fall.` : '';
  if (scores.length > 1) {
    const state = `Grid ${round + 1} of ${scores.length}. ${standings(scores)}.${bag}`;
    return `${paint.bold(`${seatName(seat)} to play.`)} ${paint.dim(state)}`;
  }
  const next = ranksOf(view).find(({ from }) => from > at(scores, 0));
  const climb = next ? ` ${next.name} at ${next.from}.` : '';
  return `${paint.bold(`Score: ${at(scores, 0)}`)}  ${paint.dim(`Par ${view.par}.${climb}${bag}`)}`;
}

function targets({ par, perfect }: GridView): string {
  if (perfect === null) return `Par ${par}.`;
  return `Par ${par}, ${perfect.proven ? 'perfect' : 'best known'} ${perfect.score}.`;
}

function remarks({ lexicon }: GridSession, view: GridView): string[] {
  const { plays, round, fair, options } = view;
  const played = plays.filter((play) => play.round === round).map(({ word }) => word);
  const lines: string[] = [];
  if (played.length === 0 && options.date !== undefined)
    lines.push(`The Daily for ${options.date}.`);
  if (played.length === 0 && fair === false) lines.push(UNFAIR);
  if (played.length > 0 && options.afterWord === 'keep')
    lines.push(`Played: ${played.sort().join(' ')}`);
  if (!hasFamiliarWordLeft(lexicon, view))
    lines.push(
      `Only rare words are left, so you may want to ${view.scores.length === 1 ? '/finish' : '/pass'}.`,
    );
  return lines;
}

function newPlays({ before, after }: Turn<GridTypes>) {
  return after.view(null).plays.slice(before.view(null).plays.length);
}

function narrateAlone(turn: Turn<GridTypes>): string[] {
  return newPlays(turn).map(({ word, score }) =>
    paint.green(`${word} scores ${counted(score, 'point')}.`),
  );
}

function narrateVersus(turn: Turn<GridTypes>): string[] {
  const { seat, before, after } = turn;
  const earlier = before.view(null);
  const [play] = newPlays(turn);
  const hasPassed = 'move' in at(after.record.moves, before.record.moves.length);
  const deed = play
    ? `plays ${paint.green(play.word)} (${writePath(earlier.grid.size, play.path)}) for ${counted(play.score, 'point')}`
    : hasPassed
      ? 'passes'
      : 'is out of time';
  const endings = after
    .view(null)
    .endings.map((ending, round) =>
      paint.bold(`Grid ${round + 1} is over. ${ENDINGS[ending] ?? 'All have passed.'}`),
    );
  // With no person playing, nobody would otherwise see the grid.
  const isWatched = !after.record.players.includes(HUMAN);
  return [
    ...(isWatched ? picture(before) : []),
    `${seatName(seat)} ${deed}.`,
    ...endings.slice(earlier.endings.length),
  ];
}
