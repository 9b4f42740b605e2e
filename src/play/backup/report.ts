import { counted, printable } from '../../core/text.ts';
import type { Backup } from './export.ts';
import type { ChangedSettings } from './settings.ts';

/** An item that was left out, by its path in the backup. */
export interface Fault {
  readonly path: string;
  readonly message: string;
}

/** What an import did, as plain data. */
export interface ImportReport {
  /** How many of each were not here before. */
  readonly added: Record<keyof typeof NOUNS, number>;
  /** The games that were here at an earlier stage. */
  continued: number;
  /** The games that were here already. */
  known: number;
  /** The settings that were not changed here and are in the backup, for the caller to apply. */
  settings: ChangedSettings;
  readonly faults: Fault[];
}

const NOUNS = {
  games: 'game',
  lists: 'word list',
  tileSets: 'tile set',
  ownWords: 'own word',
  settings: 'setting',
};
const LONGEST_PATH = 80;

export function emptyReport(): ImportReport {
  const added = { games: 0, lists: 0, tileSets: 0, ownWords: 0, settings: 0 };
  return { added, continued: 0, known: 0, settings: {}, faults: [] };
}

export function describeExport({ games, lists }: Backup, fileName: string): string {
  const contents = `${counted(games, NOUNS.games)} and ${counted(lists, NOUNS.lists)}`;
  return `Exported ${contents} to ${printable(fileName)}.`;
}

/** What came in, in sentences. */
export function describeImport({
  added,
  continued,
  known,
}: Omit<ImportReport, 'settings'>): string[] {
  const kinds = Object.keys(NOUNS) as (keyof typeof NOUNS)[];
  const news = kinds.flatMap((kind) =>
    added[kind] > 0 ? [counted(added[kind], NOUNS[kind])] : [],
  );
  const lines = news.length > 0 ? [`Added ${new Intl.ListFormat('en-GB').format(news)}.`] : [];
  if (continued > 0) lines.push(`Brought ${counted(continued, 'game')} up to date.`);
  if (lines.length === 0) lines.push('There was nothing new.');
  if (known > 0) lines.push(`${counted(known, 'game was', 'games were')} here already.`);
  return lines;
}

export function describeFault({ path, message }: Fault): string {
  return `Left out ${printable(path.slice(0, LONGEST_PATH))}: ${message}`;
}
