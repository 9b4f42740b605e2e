import { UserRoundX } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../play/game.ts';
import { HUMAN } from '../../play/record.ts';
import type { RoomView } from '../../rooms/answers.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Notice } from '../parts/notice.tsx';
import { applyHideNames } from './hide-names.tsx';
import type { RoomClient } from './room-client.ts';
import { useErrand } from './use-errand.ts';

/** Lets a host take someone out of a race that is under way. */
export function Removal({ client, room }: { client: RoomClient; room: RoomView }) {
  // The list is of the room as it was, so that no name moves under a finger.
  const [listed, setListed] = useState<RoomView | null>(null);
  const shown = applyHideNames(room);
  const errand = useErrand();
  const remove = (seat: Seat, seq: number) => {
    setListed(null);
    errand.start(() => client.follower.ask('vacate', { seat, seq }));
  };
  return (
    <>
      {removable(room).length > 0 && (
        <Button look="quiet" icon={UserRoundX} onClick={() => setListed(shown)}>
          Remove a racer
        </Button>
      )}
      {listed && (
        <Dialog title="Remove a racer" onClose={() => setListed(null)}>
          <p class="soft">They lose their score, but can join again on the time that is left.</p>
          <div class="option-list">
            {removable(listed).map(({ seat, name }) => (
              <Button key={seat} onClick={() => remove(seat, listed.seq)}>
                <bdi>{name}</bdi>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
      <Notice text={errand.refusal?.message ?? null} onDismiss={errand.dismiss} />
    </>
  );
}

function removable({ seats, seat: own }: RoomView) {
  return seats.flatMap((occupant, seat) =>
    occupant?.player === HUMAN && seat !== own ? { seat, name: occupant.name } : [],
  );
}
