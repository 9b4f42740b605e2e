import { at } from '../../../core/lists.ts';
import type { Bot, Supplies } from '../../../play/game.ts';
import { chooseWord, createBot, type Level, levelBots } from '../../../play/levels.ts';
import { listPlays } from '../generator/plays.ts';
import { isPhony } from '../scoring.ts';
import {
  type CrosswordMove,
  type CrosswordTypes,
  type CrosswordView,
  FEWEST_TO_EXCHANGE,
} from '../types.ts';
import { championMove } from './champion.ts';
import { familiarWords } from './familiar-words.ts';
import { bySquares, topScorers } from './play-order.ts';
import { rankMoves } from './ranking.ts';

const { easy, medium, greedy } = levelBots<CrosswordTypes>(levelMove);

export const crosswordBots: Readonly<Record<string, Bot<CrosswordTypes>>> = {
  easy: addChallenges(easy),
  medium: addChallenges(medium),
  greedy: addChallenges(greedy),
  expert: addChallenges(createBot((view, { lexicon }) => at(rankMoves(lexicon, view, 1), 0).move)),
  champion: addChallenges(createBot(championMove)),
};

/** Challenges are decided on the complete lexicon, so a legal offensive word is never challenged. */
function addChallenges(bot: Bot<CrosswordTypes>): Bot<CrosswordTypes> {
  return { move: (view, supplies) => answerOpenPlay(view, supplies) ?? bot.move(view, supplies) };
}

/** Every bot challenges a non-word and nothing else. Null leaves it free to take its turn. */
function answerOpenPlay({ openPlay }: CrosswordView, { lexicon }: Supplies): CrosswordMove | null {
  if (openPlay === null) return null;
  if (isPhony(lexicon, openPlay)) return { kind: 'challenge' };
  return openPlay.endsGame ? { kind: 'pass' } : null;
}

/** With no play that it knows, a level changes its whole rack if it may. */
function levelMove(
  level: Level,
  { board, rack, bagSize }: CrosswordView,
  supplies: Supplies,
): CrosswordMove {
  const known = level === 'greedy' ? supplies.lexicon : familiarWords(supplies.lexicon);
  const plays =
    level === 'easy'
      ? listPlays(known, board, rack).sort(bySquares)
      : topScorers(known, board, rack);
  const candidates = plays.map((play) => ({ ...play, familiar: true }));
  const chosen = chooseWord(level, candidates, supplies);
  if (chosen) return { kind: 'play', placement: chosen.placement };
  return bagSize >= FEWEST_TO_EXCHANGE && rack.length > 0
    ? { kind: 'exchange', tiles: rack }
    : { kind: 'pass' };
}
