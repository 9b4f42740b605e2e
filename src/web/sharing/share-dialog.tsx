import { Copy, Share2 } from 'lucide-preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { writeChallenge } from '../../play/challenge-code.ts';
import type { Replay } from '../../play/replay.ts';
import { linkTo } from '../app/route.ts';
import { Button } from '../parts/button.tsx';
import { copyText } from '../parts/copy.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Switch } from '../parts/fields.tsx';
import { challengeOf, resultText } from './result-text.ts';
import './share-dialog.css';

const INVITATION = '\nCan you beat it?\n';
const OWN_COMPUTER = /^(localhost|127\.0\.0\.1|\[::1\])$/;
const LOCAL_ADVICE =
  'This address is your own computer’s. A friend can add the part from # to theirs.';

export function ShareDialog({ played, onClose }: { played: Replay; onClose: () => void }) {
  const [result, link] = useMemo(() => [resultText(played), challengeLink(played)], [played]);
  const [wantsLink, setWantsLink] = useState(true);
  const [status, setStatus] = useState('');
  const shown = useRef<HTMLParagraphElement>(null);
  const hasLink = wantsLink && link !== null;
  const text = hasLink ? result + INVITATION + link : result;
  // Plain HTTP has neither a share sheet nor a clipboard.
  const canShare = 'share' in navigator;

  const copy = async () => setStatus(await copyText(text, shown.current));
  const share = () =>
    navigator.share({ text }).catch((error: unknown) => (isCancelled(error) ? undefined : copy()));
  const chooseLink = (isWanted: boolean) => {
    setWantsLink(isWanted);
    setStatus('');
  };

  return (
    <Dialog title="Share your result" onClose={onClose}>
      <p class="card shared-text" ref={shown}>
        {result}
        {hasLink && INVITATION}
        {hasLink && <small>{link}</small>}
      </p>
      {link !== null && (
        <Switch label="Link to the same tiles" value={wantsLink} onChange={chooseLink} />
      )}
      {hasLink && OWN_COMPUTER.test(location.hostname) && <p class="aside">{LOCAL_ADVICE}</p>}
      <div class="button-row">
        <Button look={canShare ? 'plain' : 'primary'} icon={Copy} onClick={() => void copy()}>
          Copy
        </Button>
        {canShare && (
          <Button look="primary" icon={Share2} onClick={() => void share()}>
            Send
          </Button>
        )}
      </div>
      <p class="share-status" role="status">
        {status}
      </p>
    </Dialog>
  );
}

function challengeLink(played: Replay): string | null {
  const challenge = challengeOf(played);
  const page = location.origin + location.pathname;
  return challenge && page + linkTo(`challenge/${writeChallenge(challenge)}`);
}

function isCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}
