// What the flags of `play` and `match` mean to a game.

import type { Ruleset } from '../play/game.ts';
import type { LexiconFlags } from './words/choose.ts';

export type GameCommand = 'grid' | 'strip' | 'duel' | 'crossword';

export interface GameFlags extends LexiconFlags {
  readonly mode?: string;
  readonly seed?: string;
}

/** Every other flag is one of the game's own options. */
const COMMANDS_OWN = [
  'words',
  'tiles',
  'seed',
  'players',
  'resume',
  'bots',
  'games',
  'cores',
  'json',
];

export function gameOptions(game: Ruleset, flags: GameFlags): Record<string, unknown> {
  // A game without presets is itself what the mode chose, as Strip's two are.
  const skipped = game.summarise ? COMMANDS_OWN : [...COMMANDS_OWN, 'mode'];
  return Object.fromEntries(Object.entries(flags).filter(([key]) => !skipped.includes(key)));
}
