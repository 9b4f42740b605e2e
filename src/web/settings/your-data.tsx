import { Download, FileUp, ShieldCheck } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { ok, type Result } from '../../core/result.ts';
import { counted, localDate } from '../../core/text.ts';
import { describeExport, describeFault, describeImport } from '../../play/backup/report.ts';
import { Button } from '../parts/button.tsx';
import { Feedback } from '../parts/feedback.tsx';
import { download, FileButton } from '../parts/files.tsx';
import { Section } from '../parts/page.tsx';
import { attempt } from '../saving/attempt.ts';
import { askToPersist, protectStorage } from '../saving/persistence.ts';
import { Background } from '../thinking/background.ts';
import { publishWordsChange } from '../words/change-channel.ts';
import { applySettings, collectSettings } from './remembered.ts';
import type { Jobs } from './worker.ts';
import workerUrl from './worker.ts?worker-chunk';

const FAULTS_SHOWN = 50;

const archivist = new Background<Jobs>(workerUrl);

/** `wasPersistent` is null where the browser cannot be asked. */
export function YourData({ wasPersistent }: { wasPersistent: boolean | null }) {
  const [result, setResult] = useState<Result<string[]> | null>(null);
  const [isBusy, setBusy] = useState(false);
  const [isPersistent, setPersistent] = useState(wasPersistent);
  const run = async (doing: string, job: Promise<Result<string[]>>) => {
    setBusy(true);
    setResult(ok([doing]));
    setResult(await attempt(job));
    setBusy(false);
  };
  const protect = async () => {
    const isAgreed = await askToPersist();
    setPersistent(isAgreed);
    const advice = 'The browser said no. It may agree once Tilewright is installed or bookmarked.';
    setResult(ok([isAgreed ? 'The browser agreed.' : advice]));
  };
  return (
    <Section title="Your data">
      <p class="soft">
        Your games, word lists and settings are in this browser alone. Export them to keep a copy.
        Importing a copy, or one game’s record, adds to what is here.
      </p>
      <div class="button-row">
        <Button icon={Download} isOff={isBusy} onClick={() => void run('Exporting…', exportAll())}>
          Export
        </Button>
        <FileButton
          icon={FileUp}
          isOff={isBusy}
          onPick={(file) => void run('Importing…', importAll(file))}
        >
          Import
        </FileButton>
      </div>
      <Feedback result={result} />
      {isPersistent !== null && (
        <p class="soft">
          {isPersistent
            ? 'The browser has agreed to keep your data, even when it is short of room.'
            : 'The browser may clear your data when it is short of room.'}
        </p>
      )}
      {isPersistent === false && (
        <Button icon={ShieldCheck} onClick={() => void protect()}>
          Ask it not to
        </Button>
      )}
    </Section>
  );
}

async function exportAll(): Promise<Result<string[]>> {
  const backup = await archivist.ask((jobs) => jobs.exportAll(collectSettings()));
  if (!backup.ok) return backup;
  const name = `tilewright-${localDate(new Date())}.zip`;
  download(name, backup.value.file);
  return ok([describeExport(backup.value, name)]);
}

async function importAll(file: File): Promise<Result<string[]>> {
  const report = await archivist.ask((jobs) => jobs.importAll(file, collectSettings()));
  publishWordsChange();
  if (!report.ok) return { ...report, message: `${file.name}: ${report.message}` };
  applySettings(report.value.settings);
  protectStorage();
  const { faults } = report.value;
  const unshown = faults.length - FAULTS_SHOWN;
  return ok([
    ...describeImport(report.value),
    ...faults.slice(0, FAULTS_SHOWN).map(describeFault),
    ...(unshown > 0 ? [`Left out ${counted(unshown, 'more file')}.`] : []),
  ]);
}
