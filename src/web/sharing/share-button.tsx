import { Share2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { lastState, type Replay } from '../../play/replay.ts';
import { Button } from '../parts/button.tsx';
import { Notice } from '../parts/notice.tsx';

type Loaded = typeof import('./share-dialog.tsx');

const NOT_LOADED = 'Sharing did not load. Check your connection, and reload the page.';

/** Offers a game's result and challenge link, once it is over. Its dialog is fetched on the first tap. */
export function ShareButton({ played }: { played: Replay }) {
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const open = () =>
    void import('./share-dialog.tsx').then(setLoaded, () => setTrouble(NOT_LOADED));
  if (played.game.turn(lastState(played)) !== null) return null;
  return (
    <>
      <Button icon={Share2} onClick={open}>
        Share
      </Button>
      {loaded && <loaded.ShareDialog played={played} onClose={() => setLoaded(null)} />}
      <Notice text={trouble} onDismiss={() => setTrouble(null)} />
    </>
  );
}
