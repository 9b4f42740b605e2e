import { existsSync } from 'node:fs';
import { replayRecord } from '../../games/catalogue.ts';
import { type Belongings, exportBackup } from '../../play/backup/export.ts';
import { importFile } from '../../play/backup/import.ts';
import { MAX_BACKUP_BYTES } from '../../play/backup/limits.ts';
import { describeExport, describeFault, describeImport } from '../../play/backup/report.ts';
import { openSettings, packSettings, SETTINGS_PATH } from '../../play/backup/settings.ts';
import { FAILED, fail, orFail } from '../failure.ts';
import { readInputFile } from '../input-file.ts';
import { complain, type JsonFlag, notice, say, toJson } from '../output.ts';
import { withProgress } from '../progress.ts';
import { dataFolder, homePath } from './home.ts';
import { wordStore } from './own-words.ts';
import { gameFiles } from './saved-games.ts';
import { writeOutside } from './writing.ts';

export interface ExportFlags {
  readonly replace?: boolean;
}

export async function exportTo(path: string, { replace }: ExportFlags): Promise<void> {
  if (path === '-') fail('Name a file to export to, such as tilewright.zip.');
  if (!replace && existsSync(path)) fail(`${path} exists. Add --replace, or name another file.`);
  const backup = await exportBackup(await belongings());
  await writeOutside(path, backup.file);
  say(describeExport(backup, path));
}

export async function importFrom(path: string, { json }: JsonFlag): Promise<void> {
  const file = await readInputFile(path, 'A backup', MAX_BACKUP_BYTES);
  const here = await belongings();
  const imported = await withProgress('Importing', (onProgress) =>
    importFile(file, { ...here, replay: replayRecord, now: new Date(), onProgress }),
  );
  const { settings, ...report } = orFail(imported, path);
  if (report.added.settings > 0) {
    await dataFolder.write(SETTINGS_PATH, packSettings({ ...here.settings, ...settings }));
  }
  if (report.faults.length > 0) process.exitCode = FAILED;
  if (json) say(toJson(report));
  else {
    say(...describeImport(report));
    for (const fault of report.faults) complain(describeFault(fault));
  }
}

async function belongings(): Promise<Belongings> {
  const file = await dataFolder.read(SETTINGS_PATH);
  const settings = file && openSettings(file);
  if (settings?.ok === false) notice(`${homePath(SETTINGS_PATH)}: ${settings.message}`);
  return { games: gameFiles, words: wordStore, settings: settings?.ok ? settings.value : {} };
}
