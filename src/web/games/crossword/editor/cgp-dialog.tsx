import { Copy } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { ok, type Result } from '../../../../core/result.ts';
import { getExportName } from '../../../../lexicon/declared-names.ts';
import { navigate } from '../../../app/navigation.ts';
import { Button } from '../../../parts/button.tsx';
import { copyText } from '../../../parts/copy.ts';
import { Dialog } from '../../../parts/dialog.tsx';
import { Feedback } from '../../../parts/feedback.tsx';
import { attempt } from '../../../saving/attempt.ts';
import { createAnalysisLink } from '../analysis-link.ts';
import type { Editor } from './editor.ts';
import { type LoadedPosition, loadPastedPosition } from './position-loader.ts';
import { TextBox } from './text-box.tsx';

/** The position as one line of text, to copy or to paste over. */
export function CgpDialog({ editor, onClose }: { editor: Editor; onClose: () => void }) {
  const [text, setText] = useState(editor.cgp.value);
  const [result, setResult] = useState<Result<string[]> | null>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const load = async () => {
    const loaded = await attempt(loadPastedPosition(text, editor.lexicon));
    // The dialog may have been closed while the word list was loading.
    if (!box.current) return;
    if (loaded.ok) {
      onClose();
      showPosition(editor, loaded.value);
    } else setResult(loaded);
  };
  const copy = async () => setResult(ok([await copyText(text, box.current)]));
  return (
    <Dialog title="The position as CGP" onClose={onClose}>
      <TextBox label="Copy this, or paste another" text={text} onChange={setText} boxRef={box} />
      <Feedback result={result} />
      <div class="button-row">
        <Button icon={Copy} onClick={() => void copy()}>
          Copy
        </Button>
        <Button look="primary" onClick={() => void load()}>
          Set up
        </Button>
      </div>
    </Dialog>
  );
}

/** A position with another lexicon or tile set needs an editor of its own. */
function showPosition(editor: Editor, { position, lexicon, declaredName }: LoadedPosition): void {
  const isSameName =
    declaredName === undefined || getExportName(declaredName) === getExportName(editor.lexiconName);
  if (isSameName && lexicon.tileSet.name === editor.lexicon.tileSet.name) editor.load(position);
  else navigate(createAnalysisLink(lexicon.tileSet, position, declaredName ?? lexicon.name));
}
