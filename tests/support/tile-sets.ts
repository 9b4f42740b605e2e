import { unwrap } from '../../src/core/result.ts';
import { readTileSetFile } from '../../src/tiles/tile-set-file.ts';

/** A small Catalan set in Macondo's format. It has QU, NY and L·L, and no Q or Y. */
export const CATALAN_FILE = [
  '?,2,0,0',
  'A,12,1,1',
  'C,4,2,0',
  'E,12,1,1',
  'L,4,1,0',
  'L·L,2,10,0',
  'N,4,1,0',
  'NY,2,10,0',
  'QU,2,8,0',
  'S,6,1,0',
  'U,4,1,1',
].join('\n');

export const catalanTileSet = unwrap(readTileSetFile(CATALAN_FILE, 'catalan'));

export const CATALAN_WORDS = 'cel·la cel·les cel any anys que quan sal ala les una el la';
