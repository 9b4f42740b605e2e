import type { Ruleset } from '../../play/game.ts';
import type { GameCommand } from '../game-flags.ts';
import type { Screen } from './screen.ts';

/** By its game's id. A screen brings its game with it, so only the one in play is loaded. */
const SCREENS = new Map<string, () => Promise<Screen>>([
  ['grid', async () => (await import('./grid-screen.ts')).gridScreen],
  ['strip-classic', async () => (await import('./strip-classic-screen.ts')).stripClassicScreen],
  ['strip-words', async () => (await import('./strip-words-screen.ts')).stripWordsScreen],
  ['duel', async () => (await import('./duel-screen.ts')).duelScreen],
  ['crossword', async () => (await import('./crossword-screen.ts')).crosswordScreen],
]);

/** The screens that a command could mean: `strip` is `strip-classic`, then `strip-words`. */
export function screensFor(command: GameCommand, mode = ''): Promise<Screen[]> {
  const meant = [...SCREENS].filter(
    ([id]) => id === command || id.startsWith(`${command}-${mode}`),
  );
  return Promise.all(meant.map(([, load]) => load()));
}

export async function screenOf(game: Ruleset): Promise<Screen | undefined> {
  return SCREENS.get(game.id)?.();
}
