import { Copy } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { AboutServer } from '../../rooms/answers.ts';
import { Button } from '../parts/button.tsx';
import { copyText } from '../parts/copy.ts';
import { linkToRoom, writeCode } from './code.ts';
import { QrCode } from './qr-code.tsx';
import type { RoomClient } from './room-client.ts';
import './invitation.css';

/** The ways into a room: its QR code, its code and its link. */
export function Invitation({ client: { follower, known } }: { client: RoomClient }) {
  const [about, setAbout] = useState<AboutServer | null>(null);
  const [status, setStatus] = useState('');
  const shown = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    void follower.connection.ask({ kind: 'about' }).then((told) => told.ok && setAbout(told.value));
  }, [follower]);

  if (about === null) return <p class="room-note">Finding the room’s address…</p>;
  const link = new URL(linkToRoom(known.id), about.address ?? location.href).href;
  return (
    <div class="invitation">
      {about.address === null ? (
        <p class="room-note">
          Only this computer can open the link. To let others in, start the server like this:{' '}
          <code>tilewright serve --host 0.0.0.0</code>
        </p>
      ) : (
        <QrCode text={link} label="QR code of the room’s link" />
      )}
      <p class="room-code">
        <span class="caption">Room code</span> <b>{writeCode(known.id)}</b>
      </p>
      <div class="room-link">
        <p ref={shown}>{link}</p>
        <Button icon={Copy} onClick={() => void copyText(link, shown.current).then(setStatus)}>
          Copy
        </Button>
      </div>
      <p class="room-note" role="status">
        {status}
      </p>
    </div>
  );
}
