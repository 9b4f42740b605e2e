import { getLastPlayTime } from '../../play/record.ts';
import type { Replay } from '../../play/replay.ts';

/** What a game is downloaded as. */
export function fileNameOf({ record }: Replay, extension: string): string {
  const name = ['tilewright', record.game, getLastPlayTime(record)?.slice(0, 'YYYY-MM-DD'.length)];
  return `${name.filter(Boolean).join('-')}.${extension}`;
}
