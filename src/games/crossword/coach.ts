// The best move is the expert's: the most for its score and the tiles that it keeps. A cost is the
// difference in that worth, which is an estimate, except in an endgame that can be searched out.

import { at, sum, without } from '../../core/lists.ts';
import { counted } from '../../core/text.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Assessment, Coach } from '../../play/game.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { familiarWords } from './bots/familiar-words.ts';
import { type AppraisedMove, rankMoves, worthOfKeeping } from './bots/ranking.ts';
import { squareName } from './coordinates.ts';
import { endgameCost } from './endgame-cost.ts';
import { countPlays } from './generator/plays.ts';
import { challengeBonus } from './referee.ts';
import { tilesSpent } from './rules.ts';
import { isPhony, playOf } from './scoring.ts';
import { writeRackTiles } from './tile-text.ts';
import type { CrosswordMove, CrosswordTypes, CrosswordView } from './types.ts';

const CHALLENGE = { kind: 'challenge' } as const;
const PASS = { kind: 'pass' } as const;

export const crosswordCoach: Coach<CrosswordTypes> = {
  hint(view, { lexicon }) {
    if (isPhony(lexicon, view.openPlay)) {
      return { move: CHALLENGE, steps: ['Challenge the last play: it forms a non-word.'] };
    }
    if (view.openPlay?.endsGame) return { move: PASS, steps: ['The last play is good, so pass.'] };
    const inoffensive = lexicon.withoutOffensiveWords();
    const familiar = familiarWords(inoffensive);
    const known = countPlays(familiar, view.board, view.rack).count > 0 ? familiar : inoffensive;
    const { move } = bestMove(known, view);
    return { move, steps: stepsTo(lexicon.tileSet, view, move, known !== inoffensive) };
  },

  assess(view, move, { lexicon }) {
    if (lexicon.size === 0 || !isRackKnown(view)) return unjudged(move);
    // What a non-word cost depends on a challenge, and on the list that the players used.
    if (isPhony(lexicon, playOf(lexicon.tileSet, view.board, move))) return unjudged(move);
    const isSettled = move.kind !== 'challenge' && !isPhony(lexicon, view.openPlay);
    const proved = isSettled ? endgameCost(lexicon, view, appraise(lexicon, view, move)) : null;
    const { best, loss } = proved ?? compare(lexicon, view, move);
    const cost = Math.max(Math.round(loss), 0);
    return { best: cost > 0 ? best : move, cost, exact: proved?.exact ?? false };
  },
};

export function unjudged(move: CrosswordMove): Assessment<CrosswordTypes> {
  return { best: move, cost: 0, exact: false, unjudged: true };
}

/** An imported game may give part of a rack, or tiles that do not add up to the set. */
export function isRackKnown({ seat, rack, rackSizes, bagSize, unseen }: CrosswordView): boolean {
  const hidden = bagSize + sum(rackSizes) - rack.length;
  return seat !== null && rack.length === rackSizes[seat] && unseen.length === hidden;
}

/** Any move that the rules allow, measured as `rankMoves` measures its own. */
export function appraise(
  lexicon: Lexicon,
  view: CrosswordView,
  move: CrosswordMove,
): AppraisedMove {
  const score = playOf(lexicon.tileSet, view.board, move)?.score ?? 0;
  const kept = without(view.rack, tilesSpent(move)) ?? [];
  return { move, score, kept, worth: score + worthOfKeeping(lexicon, view, kept, move.kind) };
}

function bestMove(lexicon: Lexicon, view: CrosswordView): AppraisedMove {
  return at(rankMoves(lexicon, view, 1), 0);
}

function compare(
  lexicon: Lexicon,
  view: CrosswordView,
  move: CrosswordMove,
): { readonly best: CrosswordMove; readonly loss: number } {
  const { openPlay } = view;
  const formed = openPlay?.words.map(({ tiles }) => tiles) ?? [];
  const challenged = move.kind === 'challenge' ? (move.words?.length ? move.words : formed) : [];
  if (openPlay && isPhony(lexicon, openPlay)) {
    const succeeds = challenged.some((word) => !lexicon.has(word));
    return { best: CHALLENGE, loss: succeeds ? 0 : openPlay.score };
  }
  const best = openPlay?.endsGame ? appraise(lexicon, view, PASS) : bestMove(lexicon, view);
  // A wrong challenge keeps the rack, as a pass does, and costs the turn only under `double`.
  const usesTurn = move.kind !== 'challenge' || view.challenge === 'double';
  const forgone = usesTurn ? best.worth - appraise(lexicon, view, move).worth : 0;
  return { best: best.move, loss: forgone + challengeBonus(view.challenge, challenged.length) };
}

function stepsTo(
  tileSet: TileSet,
  view: CrosswordView,
  move: CrosswordMove,
  isEveryday: boolean,
): string[] {
  const play = isEveryday ? 'play in everyday words' : 'play';
  if (move.kind === 'exchange') {
    return [
      `An exchange is better than any ${play}.`,
      `Exchange ${writeRackTiles(tileSet, move.tiles)}.`,
    ];
  }
  const scored = playOf(tileSet, view.board, move);
  if (!scored) return ['There is no play to suggest, so pass.'];
  const { placement, score, notation } = scored;
  return [
    `A good ${play} puts a tile on ${squareName(at(placement, 0).square)}.`,
    `It takes ${counted(placement.length, 'tile')}, and scores ${score}.`,
    `It is ${notation}.`,
  ];
}
