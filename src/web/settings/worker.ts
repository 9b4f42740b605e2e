// Backups are made and read here, away from the main thread.

import { expose } from 'comlink';
import { ok, type Result } from '../../core/result.ts';
import { replayRecord } from '../../games/catalogue.ts';
import { type Backup, type Belongings, exportBackup } from '../../play/backup/export.ts';
import { backupTooLarge, MAX_BACKUP_BYTES } from '../../play/backup/limits.ts';
import type { ImportReport } from '../../play/backup/report.ts';
import type { ChangedSettings } from '../../play/backup/settings.ts';
import { browserStorage } from '../saving/browser-storage.ts';
import { allTileSets, chooseList, readChosenNames, wordStore } from '../words/library.ts';

const jobs = {
  async exportAll(settings: ChangedSettings): Promise<Result<Backup>> {
    return ok(await exportBackup(await belongings(settings)));
  },

  /** Applies the backup's choice of words. The other settings are the main thread's to apply. */
  async importAll(file: Blob, settings: ChangedSettings): Promise<Result<ImportReport>> {
    if (file.size > MAX_BACKUP_BYTES) return backupTooLarge();
    const here = { ...(await belongings(settings)), replay: replayRecord, now: new Date() };
    const { importFile } = await import('../../play/backup/import.ts');
    const report = await importFile(new Uint8Array(await file.arrayBuffer()), here);
    const { list, tiles } = report.ok ? report.value.settings : {};
    if (typeof list === 'string') {
      await chooseList(
        list,
        (await allTileSets()).find(({ name }) => name === tiles),
      );
    }
    return report;
  },
};

async function belongings(settings: ChangedSettings): Promise<Belongings> {
  const chosen = await readChosenNames();
  return { games: browserStorage, words: wordStore, settings: { ...settings, ...chosen } };
}

export type Jobs = typeof jobs;

expose(jobs);
