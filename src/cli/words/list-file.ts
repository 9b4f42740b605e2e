import type { WordList } from '../../lexicon/word-list/builder.ts';
import { MAX_LIST_BYTES } from '../../lexicon/word-list/limits.ts';
import type { WordListOptions } from '../../lexicon/word-list/reader.ts';
import { describeReport, hasNames, type WordListReport } from '../../lexicon/word-list/report.ts';
import { loadLexicon } from '../../library/load-in-node.ts';
import { wordListReader } from '../../library/read-word-list.ts';
import { orFail } from '../failure.ts';
import { readInputFile } from '../input-file.ts';
import { notice } from '../output.ts';
import { withProgress } from '../progress.ts';

export async function readListFile(path: string, options: WordListOptions): Promise<WordList> {
  const file = await readInputFile(path, 'A word list', MAX_LIST_BYTES);
  const list = await withProgress('Reading', (onProgress) =>
    wordListReader(loadLexicon)(file, { ...options, onProgress }),
  );
  return orFail(list, path);
}

/** Prints the report of a list given by `--words`, if any entry was skipped or lost an accent. */
export function noticeSkipped(report: WordListReport): void {
  if (report.skipped.length > 0 || report.folded.count > 0) {
    for (const line of describeReport(report)) notice(line);
  }
  if (hasNames(report)) {
    notice('To keep the words with capitals, use: tilewright words import FILE --keep-capitals');
  }
}
