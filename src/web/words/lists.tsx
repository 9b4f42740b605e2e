import { ClipboardPaste, FileUp, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { ok, type Result } from '../../core/result.ts';
import { capitalised, counted } from '../../core/text.ts';
import { BUILT_IN_NAME } from '../../lexicon/lexicon.ts';
import { listTooLarge, MAX_LIST_BYTES } from '../../lexicon/word-list/limits.ts';
import { Button } from '../parts/button.tsx';
import { Confirm } from '../parts/confirm.tsx';
import { Feedback } from '../parts/feedback.tsx';
import { FileButton } from '../parts/files.tsx';
import { Section } from '../parts/page.tsx';
import type { Desk } from './desk.ts';
import { ImportDialog } from './import-dialog.tsx';
import type { ListSummary, Stock } from './stock.ts';
import '../parts/action-card.css';

export function Lists({ desk, stock }: { desk: Desk; stock: Stock }) {
  const [importing, setImporting] = useState<{ file?: File } | null>(null);
  const [result, setResult] = useState<Result<string[]> | null>(null);
  // A list counts as chosen at once, or an arrow key could not go on to the next.
  const [wanted, setWanted] = useState<string | null>(null);
  const choose = async (name: string) => {
    setWanted(name);
    desk.previewed.value = null;
    const chosen = await desk.change((jobs) => jobs.chooseList(name));
    setResult(chosen.ok ? null : chosen);
    setWanted((latest) => (latest === name ? null : latest));
  };
  const remove = async (name: string) => {
    const removed = await desk.change((jobs) => jobs.removeList(name));
    setResult(removed.ok ? ok([`Removed ${name}.`]) : removed);
  };
  const start = (file?: File) => {
    const isTooLarge = file && file.size > MAX_LIST_BYTES;
    setResult(isTooLarge ? listTooLarge() : null);
    if (!isTooLarge) setImporting({ file });
  };
  return (
    <Section title="Word list">
      <p class="soft">For every new game but the Daily.</p>
      <div class="list-choices" role="radiogroup" aria-label="Word list">
        {stock.lists.map((list) => (
          <ListCard
            key={list.name}
            list={list}
            isChosen={list.name === (wanted ?? stock.chosen.list)}
            onChoose={() => void choose(list.name)}
            onRemove={() => void remove(list.name)}
          />
        ))}
      </div>
      <div class="button-row">
        <FileButton icon={FileUp} onPick={start}>
          Import a list
        </FileButton>
        <Button icon={ClipboardPaste} onClick={() => start()}>
          Paste words
        </Button>
      </div>
      <Feedback result={result} />
      {importing && (
        <ImportDialog
          desk={desk}
          stock={stock}
          file={importing.file}
          onClose={() => setImporting(null)}
          onDone={setResult}
        />
      )}
    </Section>
  );
}

interface ListCardProps {
  readonly list: ListSummary;
  readonly isChosen: boolean;
  readonly onChoose: () => void;
  readonly onRemove: () => void;
}

function ListCard({ list: { name, about }, isChosen, onChoose, onRemove }: ListCardProps) {
  const [isAsking, ask] = useState(false);
  const isBuiltIn = name === BUILT_IN_NAME;
  const tiles = about.ok && `${capitalised(about.value.tileSet.name)} tiles`;
  return (
    <div class="card action-card list-choice">
      <label>
        <input type="radio" name="list" checked={isChosen} onChange={onChoose} />
        <span>
          <b>{isBuiltIn ? 'Built-in English' : name}</b>{' '}
          <small>
            {about.ok ? `${counted(about.value.size, 'word')} · ${tiles}` : about.message}
          </small>
        </span>
      </label>
      {!isBuiltIn && (
        <Button look="icon" icon={Trash2} onClick={() => ask(true)}>
          {`Remove ${name}`}
        </Button>
      )}
      {isAsking && (
        <Confirm
          question={`Remove ${name}?`}
          no="Keep it"
          yes="Remove"
          onYes={onRemove}
          onClose={() => ask(false)}
        >
          Games that began with it can still be played and reviewed.
        </Confirm>
      )}
    </div>
  );
}
