import { at } from '../../core/lists.ts';
import { counted, isolateName } from '../../core/text.ts';
import { describeSetup } from '../../play/describe.ts';
import type { Ideal } from '../../play/game.ts';
import { givenUpIn } from '../../play/ledger.ts';
import { splitVerb } from '../../play/notation.ts';
import { type Replay, summaryOf } from '../../play/replay.ts';
import type { Review, ReviewedTurn } from '../../play/review.ts';
import { columns, paint } from '../output.ts';
import { seatName } from '../play/drawing.ts';
import { screenOf } from '../play/screens.ts';

/** Where moves stand alone, as all the words of a Hunt do, only so many are listed. */
const MOST_MOVES_LISTED = 16;

export const MASK_NOTE = 'Asterisks hide a word that may offend. Add --show-offensive to see it.';

/** A game with a drawing of its own for the turns gives it in place of the table. */
export async function drawReview(
  played: Replay,
  found: Review,
  turns?: readonly string[],
): Promise<string[]> {
  const { par, rank } = summaryOf(played) ?? {};
  return [
    paint.bold(describeSetup(played)),
    ...(turns ?? (await drawTurns(played, found.turns))),
    '',
    ...found.players.flatMap((_, seat) => drawTotal(found, seat)),
    ...(par === undefined ? [] : [`Par is ${par}, which makes the rank ${rank ?? ''}.`]),
    ...found.ideals.flatMap((ideal) => drawIdeal(ideal, found.turns)),
    ...(hasMaskedMove(found) ? ['', paint.dim(MASK_NOTE)] : []),
  ];
}

function hasMaskedMove({ turns, ideals }: Review): boolean {
  return [...turns, ...ideals.flatMap(({ moves }) => moves)].some(({ masked }) => masked);
}

/** One table, which starts afresh under each new board. */
async function drawTurns(
  { game, record, states }: Replay,
  turns: readonly ReviewedTurn[],
): Promise<string[]> {
  const screen = await screenOf(game);
  const recaps = turns.map(({ index, seat }) =>
    screen?.recap?.(game.view(at(states, index), seat), record.tileSet),
  );
  const [header = '', ...rows] = columns([
    ['Turn', recaps[0]?.held === undefined ? '' : 'Holding', 'Move', 'Score', 'Cost', 'Best move'],
    ...turns.map((turn, number) => [
      number + 1,
      `${seatName(turn.seat)} ${recaps[number]?.held ?? ''}`.trim(),
      ...cellsOf(turn),
    ]),
  ]);
  return rows.flatMap((row, number) => {
    const board = recaps[number]?.board ?? [];
    const isNew = number === 0 || board.join() !== (recaps[number - 1]?.board ?? []).join();
    const opening = [...(board.length > 0 ? ['', ...board] : []), '', paint.dim(header)];
    return [...(isNew ? opening : []), at(turns, number).cost === 0 ? paint.green(row) : row];
  });
}

function cellsOf({ move, score, cost, exact, best, bestScore }: ReviewedTurn) {
  if (cost === 0) return [inWords(move), score, 0];
  return [
    inWords(move),
    score,
    exact ? cost : `~${cost}`,
    inWords(best) + (bestScore > 0 ? `, for ${bestScore}` : ''),
  ];
}

function drawTotal({ players, turns, ideals }: Review, seat: number): string[] {
  const { name, score } = at(players, seat);
  const own = turns.filter((turn) => turn.seat === seat);
  const { lost, inWords: points } = givenUpIn(own);
  const judged = own.filter(({ unjudged }) => !unjudged).length;
  const within = judged < own.length ? ` in the ${counted(judged, 'turn')} judged` : '';
  const givenUp = `, and gave up ${points}${within}`;
  const unreached = players.length === 1 ? (ideals[0]?.score ?? 0) - score - lost : 0;
  return [
    `${seatName(seat)} (${isolateName(name)}) scored ${score}${judged === 0 && own.length > 0 ? '' : givenUp}.`,
    ...(unreached > 0
      ? [`Another ${unreached} could still have been scored when play stopped.`]
      : []),
  ];
}

function drawIdeal(
  { title, score, proven, separable, moves }: Ideal,
  turns: readonly ReviewedTurn[],
): string[] {
  const claim = paint.bold(`${title} scores ${proven ? '' : 'at least '}${score}.`);
  const list = (some: Ideal['moves']) =>
    columns(some.map((each) => ['', each.score, inWords(each.move)]));
  if (!separable || moves.length <= MOST_MOVES_LISTED) return ['', claim, ...list(moves)];

  const wordOf = ({ move }: { readonly move: string }) => splitVerb(move)[1];
  const found = new Set(turns.map(wordOf));
  const missed = moves.filter((move) => !found.has(wordOf(move)));
  const lead =
    missed.length > 0 ? ` The best of the ${missed.length} missed (--json has all):` : '';
  return ['', claim + lead, ...list(missed.slice(0, MOST_MOVES_LISTED))];
}

/** Without its verb where that goes without saying, and with a strip's square called one. */
function inWords(move: string): string {
  return move.replace(/^(play|place) /, '').replace(/ (\d+)$/, ' at $1');
}
