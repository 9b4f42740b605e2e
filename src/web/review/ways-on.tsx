import { Download } from 'lucide-preact';
import type { RenderableProps } from 'preact';
import { useState } from 'preact/hooks';
import { unwrap } from '../../core/result.ts';
import { FRIEND, writeRecord } from '../../play/record.ts';
import { isPlayable, type Replay } from '../../play/replay.ts';
import { navigate, type Visit } from '../app/navigation.ts';
import { listingOf } from '../games/catalogue.ts';
import { Button, LinkButton } from '../parts/button.tsx';
import { download } from '../parts/files.tsx';
import { Notice } from '../parts/notice.tsx';
import { FRIENDS_LINK, hasRooms } from '../rooms/presence.ts';
import { ShareButton } from '../sharing/share-button.tsx';
import { newGameLink } from '../table/open-table.tsx';
import { fileNameOf } from './file-name.ts';
import type { Subject } from './game-review.ts';

const NOT_LOADED = 'The game did not load. Check your connection, and reload the page.';

interface WaysOnProps {
  readonly subject: Subject;
  readonly visit: Visit;
}

/** What can be done with the game as a whole. */
export function WaysOn({ subject: { played }, visit, children }: RenderableProps<WaysOnProps>) {
  const isWithFriends = played.record.players.includes(FRIEND);
  return (
    <div class="tool-row ways-on">
      {isPlayable(played) && <ShareButton played={played} />}
      {children}
      <Button
        icon={Download}
        onClick={() => download(fileNameOf(played, 'json'), writeRecord(played.record))}
      >
        Save record
      </Button>
      {isPlayable(played) && !isWithFriends && <NewGame played={played} visit={visit} />}
      {isWithFriends && hasRooms() && (
        <LinkButton look="primary" href={FRIENDS_LINK}>
          New room
        </LinkButton>
      )}
    </div>
  );
}

function NewGame({ played, visit }: { played: Replay; visit: Visit }) {
  const [trouble, setTrouble] = useState<string | null>(null);
  const leave = async () => {
    const { path, load } = unwrap(listingOf(played.record.game));
    const { page } = await load();
    if (visit.isCurrent) navigate(newGameLink(path, page, played), { wantsNewGame: true });
  };
  return (
    <>
      <Button look="primary" onClick={() => void leave().catch(() => setTrouble(NOT_LOADED))}>
        New game
      </Button>
      <Notice text={trouble} onDismiss={() => setTrouble(null)} />
    </>
  );
}
