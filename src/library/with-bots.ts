import type { Bot, Game, GameTypes } from '../play/game.ts';

/** The game with your own bots beside the built-in ones. Sessions and matches take them by name. */
export function withBots<T extends GameTypes>(
  game: Game<T>,
  bots: Readonly<Record<string, Bot<NoInfer<T>>>>,
): Game<T> {
  return { ...game, bots: { ...game.bots, ...bots } };
}
