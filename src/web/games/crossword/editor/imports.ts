// Games read from GCG files, among the saved ones. This runs in the worker.

import { bytesOf } from '../../../../core/data-folder.ts';
import { ok, type Result } from '../../../../core/result.ts';
import { scoreLine } from '../../../../core/text.ts';
import { stopsShort } from '../../../../games/crossword/analysis.ts';
import { crosswordTranscript } from '../../../../games/crossword/gcg/transcript.ts';
import { EMPTY_CATALOG } from '../../../../lexicon/declared-names.ts';
import { digest } from '../../../../lexicon/fingerprint.ts';
import { loadTileSetCatalog } from '../../../../play/lexicon-resolution.ts';
import { writeRecord } from '../../../../play/record.ts';
import { lastState, type Replay } from '../../../../play/replay.ts';
import { getCurrentTileSet } from '../../../../tiles/tile-sets.ts';
import type { Memory } from '../../../app/navigation.ts';
import { saves } from '../../../saving/browser-storage.ts';
import type { GameLine } from '../../../stats/gather.ts';
import { seatNames } from '../../../table/seat-names.ts';
import { type Digester, digestFinished } from '../../../thinking/digests.ts';
import { wordStore } from '../../../words/library.ts';

const digester: Digester<{ readonly line: GameLine; readonly key: string }> = {
  name: 'imports',
  isWanted: ({ game }) => game === crosswordTranscript.id,
  digest: (played, id) => ({ line: lineOf(played, id), key: keyOf(played) }),
};

/** Gives what its review needs: its id or, where storage is refused, the game itself. */
export async function importGcg(file: Uint8Array | string): Promise<Result<Memory>> {
  // The reader includes the encoding detector, which is large.
  const { readGcg } = await import('../../../../games/crossword/gcg/read.ts');
  const catalog = await loadTileSetCatalog(wordStore).catch(() => EMPTY_CATALOG);
  const read = readGcg(file, undefined, catalog);
  if (!read.ok) return read;
  const { played } = read.value;
  const warnings = [...read.value.warnings];
  const saveId = await keep(played).catch(() => undefined);
  if (saveId !== undefined) return ok({ saveId, warnings });
  const unsaved = 'The game is not saved. The browser’s storage may be full or turned off.';
  return ok({ record: writeRecord(played.record), warnings: [unsaved, ...warnings] });
}

/** The last imported first. */
export async function listImports(): Promise<GameLine[]> {
  const lines = (await digestFinished(digester)).digests.map(({ line }) => line);
  return lines.sort((a, b) => ((a.at ?? '') < (b.at ?? '') ? 1 : -1));
}

function lineOf(played: Replay, id: string): GameLine {
  const { game, record } = played;
  return {
    id,
    at: record.saved?.at,
    name: seatNames(record).join(' v '),
    score: scoreLine(game.scores(lastState(played))),
    remarks: stopsShort(played) ? ['Unfinished'] : [],
    assisted: false,
  };
}

function keyOf({ record }: Replay): string {
  // An older import has the standard set without its blank-only letters.
  const tileSet = getCurrentTileSet(record.tileSet);
  return digest(bytesOf(writeRecord({ ...record, tileSet, saved: undefined })));
}

/** A game that is imported again is still kept once. */
async function keep(played: Replay): Promise<string | undefined> {
  const key = keyOf(played);
  const twin = (await digestFinished(digester)).digests.find((kept) => kept.key === key);
  if (twin) return twin.line.id;
  const slot = saves.newSlot();
  await slot.save(played);
  return slot.id;
}
