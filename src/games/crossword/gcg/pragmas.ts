// The pragmas that select a game's lexicon, tiles and rules.

import type { Refusal } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import type { DeclaredNames } from '../../../lexicon/declared-names.ts';
import { isStandardValue, RULE_SETTINGS } from '../standard-rules.ts';
import { type GcgFile, refuseLine } from './lines.ts';

/** Names the tile set, where that is not English. */
export const TILE_SET_PRAGMA = 'tile-distribution';

/**
 * GCG gives the player who went out twice the other's rack, where these rules move the rack's
 * points from one to the other. This line, which other programs skip, has them read back that way.
 */
export const SPLIT_ENDING_PRAGMA = 'tilewright-split-ending';

/** An empty board with any racks, no score and no opcode. */
const INITIAL_CGP = /^(15\/){14}15 \S+ 0\/0 0$/;

/** Returns the lexicon and tile set that `file` declares, and the line that decides the tiles. */
export function getGcgNames({ pragmas }: GcgFile): DeclaredNames & { readonly line: number } {
  const lexicon = pragmas.get('lexicon');
  const tileSet = pragmas.get(TILE_SET_PRAGMA) ?? pragmas.get('tile-set');
  return {
    lexiconName: lexicon?.text || undefined,
    tileSetName: tileSet?.text.replace(/ set$/i, '') || undefined,
    line: (tileSet ?? lexicon)?.line ?? 1,
  };
}

/** Refuses a pragma that selects another variant, another board or a starting position. */
export function validateRulePragmas({ pragmas }: GcgFile): Refusal | null {
  for (const setting of RULE_SETTINGS) {
    for (const name of setting.pragmas ?? []) {
      const pragma = pragmas.get(name);
      if (!pragma?.text || isStandardValue(setting, pragma.text)) continue;
      const message = `The ${setting.label} ${quote(pragma.text)}, which #${name} names, is not the standard one.`;
      return refuseLine(pragma.line, message);
    }
  }
  const start = pragmas.get('cgp');
  if (!start || INITIAL_CGP.test(start.text)) return null;
  return refuseLine(
    start.line,
    '#cgp sets up a position. Only a game from the first move can be read.',
  );
}
