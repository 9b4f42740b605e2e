import { DoorOpen, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CardFace } from '../parts/action-card.tsx';
import { Button } from '../parts/button.tsx';
import { Confirm } from '../parts/confirm.tsx';
import { Notice } from '../parts/notice.tsx';
import { linkToRoom } from './code.ts';
import { applyHideNames } from './hide-names.tsx';
import { titleOf } from './kinds.ts';
import { roomsToFollow } from './known-rooms.ts';
import { connectFor } from './page-connection.ts';
import { knownRoomIds } from './presence.ts';
import { RoomClient } from './room-client.ts';
import { isOwnTurn, newsOf } from './wording.ts';

/** A live card for each room in play. Following one also brings its finished game into the history. */
export async function cardsOfRooms(stay: AbortSignal): Promise<VNode[]> {
  const [rooms, visited] = await Promise.all([roomsToFollow(), knownRoomIds()]);
  if (rooms.length === 0) return [];
  const connection = connectFor(stay);
  return rooms.map((known) => (
    <RoomCard key={known.id} client={new RoomClient(connection, known, stay)} visited={visited} />
  ));
}

interface RoomCardProps {
  readonly client: RoomClient;
  /** The IDs of the rooms that this browser has been in. */
  readonly visited: ReadonlySet<string>;
}

function RoomCard({ client, visited }: RoomCardProps) {
  const [isConfirming, setConfirming] = useState(false);
  const { known, follower, setup, leaveRefusal } = client;
  const room = follower.room.value;
  const isInvited = Boolean(room?.rematch && !visited.has(room.rematch));
  // The history has no standings and no seatless host's game. A racer who rematched has seen them.
  const hasResultToShow =
    room !== null && (room.seat === null || (room.race !== null && !room.rematch));
  const isRedundant = known.stage === 'finished' && !isInvited && !hasResultToShow;
  if (client.hasLeft.value || client.isGone || isRedundant) return null;

  const title = setup.value ? titleOf(setup.value) : known.title;
  const isLeaving = client.stage.value === 'leaving';
  const leave = () => void client.leave();
  // A player's finished game is in the history, so dismissing its card loses nothing.
  const needsConfirmation = !room?.isOver || room.seat === null;
  return (
    <li class="card action-card">
      <a href={linkToRoom(known.id)}>
        <CardFace
          icon={DoorOpen}
          name={title}
          blurb={formatStatus(client, isInvited)}
          isLit={!isLeaving && (isInvited || (room !== null && isOwnTurn(room)))}
        />
      </a>
      {!isLeaving && (
        <Button
          look="icon"
          icon={X}
          onClick={needsConfirmation ? () => setConfirming(true) : leave}
        >
          {`Leave ${title}`}
        </Button>
      )}
      {isConfirming && (
        <Confirm
          question={`Leave this ${title} room?`}
          no="Stay"
          yes="Leave"
          onYes={leave}
          onClose={() => setConfirming(false)}
        >
          {formatLeaveConsequence(client)}
        </Confirm>
      )}
      <Notice
        text={
          leaveRefusal.value &&
          `You still have your seat in ${title}. ${leaveRefusal.value.message}`
        }
        onDismiss={() => (leaveRefusal.value = null)}
      />
    </li>
  );
}

function formatStatus({ follower, setup, stage }: RoomClient, isInvited: boolean): string {
  const room = follower.room.value;
  const isOnline = follower.connection.isOnline.value;
  if (stage.value === 'leaving') {
    if (isOnline) return 'Leaving…';
    return room?.seat === null
      ? 'Offline. Waiting to leave'
      : 'Offline. Your seat is not freed yet';
  }
  if (!isOnline) return 'Offline. Reconnecting…';
  if (!room || !setup.value) return 'Connecting…';
  const view = isInvited ? room : { ...room, rematch: null };
  return newsOf(setup.value.isRace ? applyHideNames(view) : view);
}

function formatLeaveConsequence({ follower, isGameSettled }: RoomClient): string {
  const room = follower.room.value;
  if (room?.isHost && room.seat === null && !room.position) {
    return 'It goes from this list, and the players can start without you. Its link brings you back.';
  }
  if (isGameSettled || room?.seat === null) {
    return 'It goes from this list, and its link brings you back.';
  }
  if (room?.position) {
    return 'It goes from this list. The game goes on with your seat in it, and joins your history when it ends. The room’s link brings you back.';
  }
  return room && follower.connection.isOnline.value
    ? 'It goes from this list, and your seat is freed for someone else.'
    : 'The server cannot be reached, so you keep your seat for now. Keep this tab open, and the seat is freed once you are back online, unless the game has begun by then.';
}
