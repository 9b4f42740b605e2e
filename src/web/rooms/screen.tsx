import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ok } from '../../core/result.ts';
import type { RoomSetup, RoomView } from '../../rooms/answers.ts';
import { navigate, type Visit } from '../app/navigation.ts';
import type { Opener } from '../app/opener.ts';
import { Loading, Problem } from '../parts/interlude.tsx';
import { Notice } from '../parts/notice.tsx';
import { AfterGame, Aside } from './at-table.tsx';
import { linkToRoom, readCode, writeCode } from './code.ts';
import { freshToken } from './connection.ts';
import { titleOf } from './kinds.ts';
import { findKnownRoom, noteRoom } from './known-rooms.ts';
import { abortLeave } from './leaving.ts';
import { Lobby } from './lobby.tsx';
import { NoRoom } from './no-room.tsx';
import { OfflineBanner } from './offline-banner.tsx';
import { connectFor } from './page-connection.ts';
import { unstoredRooms } from './presence.ts';
import { RoomClient } from './room-client.ts';
import { wordsOf } from './room-words.ts';
import { roomTable } from './table/open.tsx';
import { stageOf } from './wording.ts';

const REMOVED = 'The host has taken you out of the race.';
const NOT_STORED =
  'The browser’s storage is full or turned off, so only this tab holds your seat. Keep it open.';

/** `#/room/ID` */
export const open: Opener = async ({ item = '' }, visit) => {
  const id = readCode(item);
  if (id === null) {
    return ok(<NoRoom title="That is not a room’s link">It may have been cut short.</NoRoom>);
  }
  // Opening a room reverses Leave.
  abortLeave(id);
  const known = await noteRoom({ id, token: visit.memory.token ?? freshToken() }, ({ stage }) =>
    stage === 'leaving' || stage === 'hidden' ? { stage: 'playing' } : {},
  );
  if (unstoredRooms.has(id)) visit.remember({ token: known.token });
  const client = new RoomClient(connectFor(visit.signal), known, visit.signal);
  return ok(<RoomScreen client={client} visit={visit} />);
};

interface ClientProps {
  readonly client: RoomClient;
  readonly visit: Visit;
}

function RoomScreen({ client, visit }: ClientProps) {
  const [isWarned, setWarned] = useState(!unstoredRooms.has(client.known.id));
  const { connection, refusal, room } = client.follower;
  const setup = client.setup.value;
  // A race's clock does not wait for its word list, so that is fetched while the room fills.
  useEffect(() => void (setup && wordsOf(client.known.id, setup)), [client, setup]);
  useEffect(() => void reusePreviousToken({ client, visit }), [client, visit, setup]);
  if (client.isGone) {
    return (
      <NoRoom title="There is no such room" tried={writeCode(client.known.id)}>
        Its code may be mistyped, or it may have closed after 30 days without a move.
      </NoRoom>
    );
  }
  if (room.value === null || setup === null) {
    const wait = connection.isOnline.value
      ? refusal.value?.message
      : 'The server is not answering.';
    if (wait === undefined) return <Loading />;
    const kept = client.unsent.length > 0 ? ', and will send the moves that you made' : '';
    const detail = `${wait} This page will keep trying${kept}.`;
    return <Problem title="The room cannot be reached" detail={detail} />;
  }
  const { seat, position } = room.value;
  return (
    <>
      <OfflineBanner connection={connection} />
      <Beginning room={room.value} />
      {position === null ? (
        <Lobby client={client} setup={setup} room={room.value} />
      ) : (
        <Game key={`seat ${seat}`} client={client} visit={visit} setup={setup} />
      )}
      <Notice
        text={isWarned || seat === null ? null : NOT_STORED}
        onDismiss={() => setWarned(true)}
      />
    </>
  );
}

/**
 * A rematch identifies its host and players by their tokens in the previous room, but a visitor who
 * arrives by link has a new token. Unless that one holds a seat, reopens the room with the old one.
 */
async function reusePreviousToken({ client, visit }: ClientProps): Promise<void> {
  const { known, follower, setup } = client;
  const previousId = setup.peek()?.previous;
  const token = previousId && (await findKnownRoom(previousId))?.token;
  const room = follower.room.peek();
  if (!token || token === known.token || room?.seat !== null || room.isHost) return;
  await noteRoom(known, { token });
  if (visit.isCurrent) navigate(linkToRoom(known.id), { token }, 'replaceState');
}

/** Tells a screen reader why the lobby has gone, since a new table's own live regions are silent. */
function Beginning({ room }: { room: RoomView }) {
  const [wasWaiting] = useState(room.position === null);
  const isNews = wasWaiting && room.position?.step === 0 && !room.isOver;
  return (
    <p class="unseen" role="status">
      {isNews && `The game has begun. ${stageOf(room)}.`}
    </p>
  );
}

/** The table, as it is for one seat. */
function Game({ client, visit, setup }: ClientProps & { readonly setup: RoomSetup }) {
  const [screen, setScreen] = useState<VNode>(<Loading />);
  const [isTold, setTold] = useState(!client.hasLostSeat);
  useEffect(() => {
    const seated = new AbortController();
    const fail = (cause: string) => {
      setScreen(
        <Problem title="The game did not load" detail="Your seat is safe." cause={cause} />,
      );
    };
    tableFor({ client, visit }, setup, seated.signal).then(
      (table) => (table.ok ? setScreen(table.value) : fail(table.message)),
      (error: unknown) => fail(error instanceof Error ? error.message : ''),
    );
    scrollTo(0, 0);
    return () => seated.abort();
  }, [client, visit, setup]);
  return (
    <>
      {screen}
      <Notice text={isTold ? null : REMOVED} onDismiss={() => setTold(true)} />
    </>
  );
}

async function tableFor({ client, visit }: ClientProps, setup: RoomSetup, seated: AbortSignal) {
  const lexicon = await wordsOf(client.known.id, setup);
  if (!lexicon.ok) return lexicon;
  return roomTable({
    client,
    setup,
    lexicon: lexicon.value,
    stay: seated,
    title: titleOf(setup),
    afterGame: <AfterGame client={client} visit={visit} />,
    aside: <Aside client={client} />,
  });
}
