import { FileUp } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Refusal, type Result, refuse } from '../../../../core/result.ts';
import { MAX_RECORD_BYTES } from '../../../../play/record.ts';
import { type Memory, navigate } from '../../../app/navigation.ts';
import { linkTo } from '../../../app/route.ts';
import { Button } from '../../../parts/button.tsx';
import { Dialog } from '../../../parts/dialog.tsx';
import { Feedback } from '../../../parts/feedback.tsx';
import { FileButton } from '../../../parts/files.tsx';
import { Section } from '../../../parts/page.tsx';
import { attempt } from '../../../saving/attempt.ts';
import { GameList } from '../../../stats/game-list.tsx';
import type { GameLine } from '../../../stats/gather.ts';
import { thinker } from '../../../thinking/thinker.ts';
import { TextBox } from './text-box.tsx';
import '../../../stats/screen.css';

/** Takes a game as a file or as text, and goes on to its review. */
export function ImportDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const isOpen = useRef(true);
  useEffect(() => () => void (isOpen.current = false), []);
  const take = async (source: File | string) => {
    const game = await attempt(importFrom(source));
    if (!game.ok) setRefusal(game);
    else if (isOpen.current) openReview(game.value);
  };
  return (
    <Dialog title="Import a game" onClose={onClose}>
      <FileButton icon={FileUp} onPick={(file) => void take(file)}>
        Choose a GCG file
      </FileButton>
      <TextBox label="Or paste its text" text={text} onChange={setText} />
      <Feedback result={refusal} />
      <Button look="primary" isOff={text.trim() === ''} onClick={() => void take(text)}>
        Review it
      </Button>
    </Dialog>
  );
}

function openReview({ saveId, ...memory }: Memory): void {
  navigate(linkTo(saveId === undefined ? 'review' : `review/${saveId}`), memory);
}

async function importFrom(source: File | string): Promise<Result<Memory>> {
  const isText = typeof source === 'string';
  if ((isText ? source.length : source.size) > MAX_RECORD_BYTES) {
    return refuse('over-limit', 'A GCG file may be at most 1 MB.');
  }
  const file = isText ? source : new Uint8Array(await source.arrayBuffer());
  return thinker.ask((jobs) => jobs.importGcg(file));
}

/** Each links to its review. With storage turned off there are none. */
export function ImportedGames() {
  const [games, setGames] = useState<readonly GameLine[]>([]);
  useEffect(() => void thinker.ask((jobs) => jobs.listImports()).then(setGames, () => {}), []);
  if (games.length === 0) return null;
  return (
    <Section title="Imported games">
      <GameList games={games} />
    </Section>
  );
}
