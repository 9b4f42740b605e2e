import { ok, type Result } from '../../core/result.ts';
import { gridGame } from '../../games/grid/game.ts';
import type { Game, Ruleset } from '../../play/game.ts';

/** The other games are fetched when one is asked for, so they add nothing to Grid's first download. */
export async function loadGame(id: string): Promise<Result<Game>> {
  if (id === gridGame.id) return ok(gridGame);
  return (await import('../../games/catalogue.ts')).gameCalled(id);
}

export async function loadRuleset(id: string): Promise<Result<Ruleset>> {
  if (id === gridGame.id) return ok(gridGame);
  return (await import('../../games/catalogue.ts')).rulesetCalled(id);
}
