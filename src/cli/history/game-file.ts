import { replayRecord } from '../../games/catalogue.ts';
import { crosswordGame } from '../../games/crossword/game.ts';
import { isGcg } from '../../games/crossword/gcg/lines.ts';
import { loadTileSetCatalog } from '../../play/lexicon-resolution.ts';
import { MAX_RECORD_BYTES, readRecord } from '../../play/record.ts';
import { lastState, type Replay } from '../../play/replay.ts';
import { fail, orFail } from '../failure.ts';
import { readInputFile } from '../input-file.ts';
import { wordStore } from '../storage/own-words.ts';
import { chooseTileSet } from '../words/choose.ts';

export interface GameFileFlags {
  readonly tiles?: string;
}

export interface OpenedGame {
  readonly played: Replay;
  readonly warnings: readonly string[];
}

/** A record or a GCG file, told apart by what it holds. */
export async function openGameFile(file: string, { tiles }: GameFileFlags): Promise<OpenedGame> {
  const { gameText } = await import('../../core/decode.ts');
  const isNamedGcg = /\.gcg$/i.test(file);
  const bytes = await readInputFile(file, isNamedGcg ? 'A GCG file' : 'A record', MAX_RECORD_BYTES);
  const text = orFail(gameText(bytes), file);
  if (isGcg(text) || (isNamedGcg && !text.trimStart().startsWith('{'))) {
    const { readGcg } = await import('../../games/crossword/gcg/read.ts');
    const catalog = await loadTileSetCatalog(wordStore);
    return orFail(readGcg(bytes, await chooseTileSet(tiles), catalog), file);
  }
  if (tiles !== undefined) fail('A record has its own tiles. Give --tiles only with a GCG file.');
  const played = orFail(replayRecord(orFail(readRecord(text), file)), file);
  if (played.game === crosswordGame && played.game.turn(lastState(played)) !== null) {
    fail('This crossword is not over, and its racks are secret. Play it to the end first.');
  }
  return { played, warnings: [] };
}
