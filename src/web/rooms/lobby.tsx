import { useEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../core/text.ts';
import { HUMAN } from '../../play/record.ts';
import type { RoomSetup, RoomView } from '../../rooms/answers.ts';
import { Button } from '../parts/button.tsx';
import { Feedback } from '../parts/feedback.tsx';
import { takeFocus } from '../parts/focus.ts';
import { Page, Section } from '../parts/page.tsx';
import { applyHideNames, HideNamesSwitch } from './hide-names.tsx';
import { Invitation } from './invitation.tsx';
import { termsOf, titleOf } from './kinds.ts';
import type { RoomClient } from './room-client.ts';
import { Seats } from './seats.tsx';
import { SitForm } from './sit-form.tsx';
import { useErrand } from './use-errand.ts';
import './lobby.css';

interface LobbyProps {
  readonly client: RoomClient;
  readonly setup: RoomSetup;
  readonly room: RoomView;
}

/** A room before its game begins. */
export function Lobby(props: LobbyProps) {
  const { client, setup, room } = props;
  const { controlDelayMs } = room;
  // No event marks the host's timeout, so the view is requested again when it is due.
  useEffect(() => {
    if (!controlDelayMs) return undefined;
    const timer = setTimeout(client.follower.checkAfresh, controlDelayMs);
    return () => clearTimeout(timer);
  }, [client, room, controlDelayMs]);
  // On a narrow screen, a host needs this first and a guest last.
  const invitation = (
    <Section title={room.areSeatsKept ? 'Invite someone to watch' : 'Invite'}>
      <div class="card">
        <Invitation client={client} />
      </div>
    </Section>
  );
  return (
    <Page title={titleOf(setup)}>
      <div class="lobby">
        <NextStep {...props} />
        {room.isHost && invitation}
        <div class="lobby-details">
          <Seats client={client} setup={setup} room={setup.isRace ? applyHideNames(room) : room} />
          {setup.isRace && room.seat === null && <HideNamesSwitch />}
          <Section title="Game">
            <dl class="card room-terms">
              {termsOf(setup).map(([label, text]) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{text}</dd>
                </div>
              ))}
            </dl>
          </Section>
        </div>
        {!room.isHost && invitation}
      </div>
    </Page>
  );
}

/** What the room waits for, and what the visitor can do about it. */
function NextStep({ client, setup: { isRace }, room }: LobbyProps) {
  const errand = useErrand();
  const free = room.seats.filter((occupant) => occupant === null).length;
  const start = () => errand.start(() => client.follower.ask('start', {}));
  // A host with no seat has chosen that, and may be showing this screen to a class.
  const [wantsSeat, setWantsSeat] = useState(!room.isHost);
  const status = useRef<HTMLParagraphElement>(null);
  // Sitting down or standing up takes away the control that had the focus.
  useEffect(() => {
    if (document.activeElement === document.body) takeFocus(status.current);
  }, [room.seat, wantsSeat]);
  return (
    <div class="card next-step">
      <p role="status" ref={status} tabIndex={-1}>
        <b>{isRace ? waitForRace(room) : `Waiting for ${counted(free, 'more player')}`}</b>{' '}
        <span class="room-note">
          {client.hasLostSeat && <b>You no longer have a seat. </b>}
          {adviceFor(room, isRace, free)}
        </span>
      </p>
      {room.canSit && wantsSeat && (
        <SitForm client={client} action={isRace ? 'Join' : 'Sit down'} />
      )}
      {isRace && room.controlDelayMs === 0 && (
        <Button
          look="primary"
          isOff={errand.isBusy || !room.seats.some((each) => each?.player === HUMAN)}
          onClick={start}
        >
          Start the race
        </Button>
      )}
      {room.canSit && !wantsSeat && (
        <Button look="quiet" onClick={() => setWantsSeat(true)}>
          Take a seat yourself
        </Button>
      )}
      <Feedback result={errand.refusal} />
    </div>
  );
}

function waitForRace({ seats, controlDelayMs }: RoomView): string {
  const racers = seats.filter((occupant) => occupant !== null).length;
  if (controlDelayMs !== 0) return 'Waiting for the host to start';
  return racers === 0 ? 'Waiting for racers' : `${counted(racers, 'racer')} ready`;
}

function adviceFor(room: RoomView, isRace: boolean, free: number): string {
  const { seat, isHost, canSit, controlDelayMs } = room;
  if (seat === null && !canSit) {
    return free === 0
      ? 'Every seat is taken, but you can watch.'
      : 'The seats are kept for the last game’s players, but you can watch.';
  }
  if (seat === null && !isHost) return 'Type a name to play, or stay and watch.';
  if (!isRace) return 'The game begins when every seat is taken.';
  if (isHost || controlDelayMs === null) {
    return 'Everyone plays the same grid at once, for the most points.';
  }
  return controlDelayMs === 0
    ? 'The host has not started the race, so any racer can.'
    : 'If they do not, any racer can start it within a minute.';
}
