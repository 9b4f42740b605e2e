import type { Result } from '../core/result.ts';
import type { ImportedGame } from '../games/crossword/gcg/read.ts';
import type { TileSet } from '../tiles/tile-set.ts';

/** Reads a crossword game from GCG. The reader tells encodings apart, and is loaded on first use. */
export async function readGcg(
  file: Uint8Array | string,
  tileSet?: TileSet,
): Promise<Result<ImportedGame>> {
  return (await import('../games/crossword/gcg/read.ts')).readGcg(file, tileSet);
}
