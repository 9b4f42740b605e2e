// What the room adds to its table.

import { UserRoundPlus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { navigate, type Visit } from '../app/navigation.ts';
import { linkTo } from '../app/route.ts';
import { Button, LinkButton } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Notice } from '../parts/notice.tsx';
import { linkToRoom } from './code.ts';
import { Invitation } from './invitation.tsx';
import { FRIENDS_LINK } from './presence.ts';
import { Removal } from './removal.tsx';
import { goToRoom, type RoomClient } from './room-client.ts';
import { SitForm } from './sit-form.tsx';
import { useErrand } from './use-errand.ts';
import './at-table.css';

const GO_TO_REMATCH = 'Go to the rematch';
const UNFILED =
  'This game could not be added to your history. It will be tried again when you next open this room or the home screen.';

/** The ways on from a finished game. */
export function AfterGame({ client, visit }: { client: RoomClient; visit: Visit }) {
  const { isUnfiled } = client;
  const errand = useErrand();
  const room = client.follower.room.value;
  if (!room?.isOver) return null;
  if (room.seat === null && !room.isHost) {
    return (
      <LinkButton look="primary" href={room.rematch ? linkToRoom(room.rematch) : FRIENDS_LINK}>
        {room.rematch ? GO_TO_REMATCH : 'Open a room'}
      </LinkButton>
    );
  }

  const rematch = async () => {
    const next = await client.rematch();
    if (next.ok) goToRoom(visit, next.value);
    return next;
  };
  const review = async () => {
    const game = await client.file();
    if (game.ok && visit.isCurrent) {
      const { saveId, record } = game.value;
      navigate(linkTo(saveId === undefined ? 'review' : `review/${saveId}`), { record });
    }
    return game;
  };
  const wayIn = room.seat === null ? GO_TO_REMATCH : 'Join the rematch';
  const isRematchFirst = room.rematch !== null || room.seat === null;
  return (
    <>
      <Button look={isRematchFirst ? 'primary' : 'plain'} onClick={() => errand.start(rematch)}>
        {room.rematch === null ? 'Rematch' : wayIn}
      </Button>
      {room.seat !== null && (
        <Button look={isRematchFirst ? 'plain' : 'primary'} onClick={() => errand.start(review)}>
          Review
        </Button>
      )}
      <span class="unseen" role="status">
        {room.rematch !== null && 'A rematch is waiting.'}
      </span>
      <Notice text={isUnfiled.value ? UNFILED : null} onDismiss={() => (isUnfiled.value = false)} />
      <Notice text={errand.refusal?.message ?? null} onDismiss={errand.dismiss} />
    </>
  );
}

/** Beside the game: the invitation, and for a latecomer a seat or the reason that there is none. */
export function Aside({ client }: { client: RoomClient }) {
  const [isInviting, setInviting] = useState(false);
  const room = client.follower.room.value;
  if (!room || room.isOver) return null;
  const isOpen = room.race !== null && room.seats.includes(null);
  return (
    <div class="room-aside">
      {room.canSit && <LateSeat client={client} isOffered={!room.isHost && !client.hasLostSeat} />}
      {room.seat === null && !isOpen && (
        <p class="room-note">Every seat is taken and the game has begun, so you are watching.</p>
      )}
      <Button look="quiet" icon={UserRoundPlus} onClick={() => setInviting(true)}>
        {isOpen ? 'Invite' : 'Invite someone to watch'}
      </Button>
      {room.race && room.isHost && <Removal client={client} room={room} />}
      {isInviting && (
        <Dialog title="Invite" onClose={() => setInviting(false)}>
          <Invitation client={client} />
        </Dialog>
      )}
    </div>
  );
}

/** It is offered at once, since on a phone the standings of a class would bury its button. */
function LateSeat({ client, isOffered }: { client: RoomClient; isOffered: boolean }) {
  const [isAsking, ask] = useState(isOffered);
  return (
    <>
      <Button onClick={() => ask(true)}>Join the race</Button>
      {isAsking && (
        <Dialog title="The race has begun" onClose={() => ask(false)}>
          <p class="soft">You can still join, on the time that is left.</p>
          <SitForm client={client} action="Join" />
          <Button look="quiet" onClick={() => ask(false)}>
            Just watch
          </Button>
        </Dialog>
      )}
    </>
  );
}
