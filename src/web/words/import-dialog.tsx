import { proxy } from 'comlink';
import { useEffect, useId, useState } from 'preact/hooks';
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { BUILT_IN_NAME } from '../../lexicon/lexicon.ts';
import { asListName, freeName, NAME_RULE, suggestListName } from '../../lexicon/list-names.ts';
import { describeReport, hasNames, type WordListReport } from '../../lexicon/word-list/report.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Feedback } from '../parts/feedback.tsx';
import { stemOf } from '../parts/files.tsx';
import { takeFocus } from '../parts/focus.ts';
import { attempt } from '../saving/attempt.ts';
import { protectStorage } from '../saving/persistence.ts';
import type { Desk } from './desk.ts';
import { listReader } from './librarian.ts';
import type { Stock } from './stock.ts';
import { TileSetSelect } from './tiles.tsx';
import { UNCORRECTED } from './word-input.tsx';

/** The reader has no progress to tell of until it has been through the file once. */
const BEGUN = 0.05;

interface ImportDialogProps {
  readonly desk: Desk;
  readonly stock: Stock;
  /** With none, the words are pasted in. */
  readonly file?: File;
  readonly onDone: (report: Result<string[]>) => void;
  readonly onClose: () => void;
}

/** Asks what a list is called and which tiles it is for, and reads it. Closing stops the reading. */
export function ImportDialog({ desk, stock, file, onDone, onClose }: ImportDialogProps) {
  const names = stock.lists.map((list) => list.name);
  const [typedName, setTypedName] = useState(() =>
    file ? freeName(stemOf(file), [BUILT_IN_NAME]) : freeName('my-words', names),
  );
  // A file is often named after its language, as `ngerman` and `french-words` are.
  const [tileSet, setTileSet] = useState(
    stock.tileSets.find((set) => file && typedName.includes(set.name)) ??
      desk.previewed.value ??
      stock.chosen.tileSet,
  );
  const [progress, setProgress] = useState<number | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  /** What was said of the list, while the player decides on its words with capitals. */
  const [doubted, setDoubted] = useState<WordListReport | null>(null);
  const nameId = useId();
  useEffect(
    () => () => {
      listReader.cancel();
      // The list may have been kept just before the reader was stopped.
      void desk.refresh();
    },
    [],
  );

  const name = checkName(typedName);
  const isReplacing = name.ok && names.includes(name.value);
  const finish = (report: string[]) => {
    if (!file) desk.pasted.value = '';
    desk.previewed.value = null;
    protectStorage();
    onClose();
    onDone(ok(report));
  };
  const read = async (keepCapitals = false) => {
    setRefusal(name.ok ? null : name);
    if (!name.ok) return;
    setProgress(BEGUN);
    const source = file ?? desk.pasted.value;
    const options = { name: name.value, tileSet, keepCapitals };
    const report = await attempt(
      listReader.ask((jobs) => jobs.importList(source, options, proxy(setProgress))),
    );
    await desk.refresh();
    setProgress(null);
    if (!report.ok) {
      setRefusal(report);
      return;
    }
    const lines = describeReport(report.value);
    if (!hasNames(report.value)) finish(lines);
    else {
      // It stands if the question is dismissed.
      onDone(ok(lines));
      setDoubted(report.value);
    }
  };

  if (doubted) {
    const leave = () => finish(describeReport(doubted));
    return (
      <Dialog title="Keep the words with capitals?" onClose={onClose}>
        <p class="soft" ref={takeFocus} tabIndex={-1}>
          {describeReport(doubted).join(' ')}
        </p>
        {progress !== null && <progress aria-label="Reading" value={progress} />}
        <Feedback result={refusal} />
        <div class="button-row">
          <Button isOff={progress !== null} onClick={leave}>
            Leave out
          </Button>
          <Button look="primary" isOff={progress !== null} onClick={() => void read(true)}>
            Keep them
          </Button>
        </div>
      </Dialog>
    );
  }

  return (
    <Dialog title={file ? 'Import a list' : 'Paste words'} onClose={onClose}>
      <fieldset class="import-fields" disabled={progress !== null}>
        {file ? (
          <p class="soft">{file.name}</p>
        ) : (
          <textarea
            {...UNCORRECTED}
            aria-label="Words"
            placeholder={'One on each line, or with commas.\nA meaning can follow: cat - a pet'}
            rows={5}
            value={desk.pasted}
            onInput={({ currentTarget }) => (desk.pasted.value = currentTarget.value)}
          />
        )}
        <div class="field">
          <label for={nameId}>Name</label>
          <input
            id={nameId}
            type="text"
            {...UNCORRECTED}
            value={typedName}
            onKeyDown={({ key }) => key === 'Enter' && void read()}
            onInput={({ currentTarget }) => setTypedName(currentTarget.value)}
          />
        </div>
        <TileSetSelect label="Tiles" stock={stock} value={tileSet} onChange={setTileSet} />
      </fieldset>
      {isReplacing && progress === null && (
        <p class="soft">This replaces the list that has that name.</p>
      )}
      {progress !== null && <progress aria-label="Reading" value={progress} />}
      <Feedback result={refusal} />
      <div class="button-row">
        <Button onClick={onClose}>Cancel</Button>
        <Button look="primary" isOff={progress !== null} onClick={() => void read()}>
          {progress !== null ? 'Reading…' : isReplacing ? 'Replace' : 'Import'}
        </Button>
      </div>
    </Dialog>
  );
}

/** Spaces and punctuation become hyphens, so `Week 3` will do. */
function checkName(typed: string): Result<string> {
  const name = asListName(typed) ?? suggestListName(typed);
  if (name === null) return refuse('bad-options', NAME_RULE);
  if (name !== BUILT_IN_NAME) return ok(name);
  return refuse('bad-options', `The built-in list is called ${name}. Choose another name.`);
}
