import { Bot, UserRound, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/text.ts';
import type { Seat } from '../../play/game.ts';
import { HUMAN } from '../../play/record.ts';
import type { Occupant, RoomSetup, RoomView } from '../../rooms/answers.ts';
import { botChoices } from '../home/options-dialog.tsx';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Feedback } from '../parts/feedback.tsx';
import { Section } from '../parts/page.tsx';
import { botsOf } from './kinds.ts';
import type { RoomClient } from './room-client.ts';
import { useErrand } from './use-errand.ts';
import { nameOf } from './wording.ts';

const MOST_IN_ONE_COLUMN = 6;

interface SeatsProps {
  readonly client: RoomClient;
  readonly setup: RoomSetup;
  readonly room: RoomView;
}

/** Who is here. Of a race's many empty seats, only the number is shown. */
export function Seats({ client: { follower }, setup, room }: SeatsProps) {
  const [botSeat, setBotSeat] = useState<Seat | null>(null);
  const errand = useErrand();
  const vacate = (seat: Seat) =>
    errand.start(() => follower.ask('vacate', { seat, seq: room.seq }));
  const seatBot = (chosen: Seat, bot: string) => {
    setBotSeat(null);
    // A racer may have taken that seat while the host chose, and any other is as good.
    const seat = setup.isRace ? Math.max(0, firstFree) : chosen;
    errand.start(() => follower.ask('seat-bot', { seat, bot }));
  };

  const free = room.seats.filter((occupant) => occupant === null).length;
  const vacancy = room.areSeatsKept ? 'Kept for the last game’s player' : 'Empty seat';
  const firstFree = room.seats.indexOf(null);
  const hasControl = room.controlDelayMs === 0;

  const taken = (occupant: Occupant, seat: Seat) => (
    <li key={seat}>
      {occupant.player === HUMAN ? <UserRound /> : <Bot />}
      <span>
        <bdi>{nameOf(occupant)}</bdi> {seat === room.seat && <span class="badge">You</span>}
      </span>
      {seat === room.seat && (
        <Button look="quiet" onClick={() => vacate(seat)}>
          Stand up
        </Button>
      )}
      {seat !== room.seat && (occupant.player === HUMAN ? room.isHost : hasControl) && (
        <Button look="icon" icon={X} onClick={() => vacate(seat)}>
          {`Remove ${nameOf(occupant)}`}
        </Button>
      )}
    </li>
  );
  const empty = (seat: Seat) => (
    <li key={seat} class="is-empty">
      <UserRound />
      <span>{setup.isRace ? `${counted(free, 'seat')} free` : vacancy}</span>
      {hasControl && (
        <Button look="quiet" onClick={() => setBotSeat(seat)}>
          Add a bot
        </Button>
      )}
    </li>
  );

  return (
    <Section title={setup.isRace ? 'Racers' : 'Seats'}>
      <ul
        class={`card seat-list ${room.seats.length - free > MOST_IN_ONE_COLUMN ? 'is-crowded' : ''}`}
      >
        {room.seats.map((occupant, seat) =>
          occupant ? taken(occupant, seat) : !setup.isRace && empty(seat),
        )}
        {setup.isRace && firstFree >= 0 && empty(firstFree)}
      </ul>
      <Feedback result={errand.refusal} />
      {botSeat !== null && (
        <Dialog title="Add a bot" onClose={() => setBotSeat(null)}>
          <div class="option-list">
            {botChoices(botsOf(setup)).map(([bot, text]) => (
              <Button key={bot} onClick={() => seatBot(botSeat, bot)}>
                {text}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </Section>
  );
}
