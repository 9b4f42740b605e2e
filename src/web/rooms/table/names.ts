import { isolateName, printable, sanitizeName } from '../../../core/text.ts';
import { HUMAN } from '../../../play/record.ts';
import type { RoomView } from '../../../rooms/answers.ts';
import { seatNames, YOU } from '../../table/seat-names.ts';

/** More than this would crowd out the rest of a sentence on a phone. */
const LONGEST_IN_A_SENTENCE = 16;
const letters = new Intl.Segmenter();

/** What each seat is called, by one visitor. */
export interface Naming {
  /** Whole, for a list: `You (Ann)`, `Ben`, `Easy bot`. */
  readonly labels: readonly string[];
  /** For a sentence: `You`, `Ben`. */
  readonly names: readonly string[];
}

export function namingOf({ seats, seat: own }: Pick<RoomView, 'seats' | 'seat'>): Naming {
  const record = {
    players: seats.map((occupant) => occupant?.player ?? ''),
    names: seats.map((occupant) => unmistakable(occupant?.name ?? '')),
  };
  const spoken = (name: string, seat: number) => (seat === own ? YOU : shortened(name));
  const whole = seatNames(record);
  return {
    labels: whole.map((name, seat) => (seat === own ? `${YOU} (${name})` : name)),
    names: whole.map(spoken),
  };
}

/** Someone who calls themselves You must not pass for the viewer. */
function unmistakable(name: string): string {
  return /^\s*you\b/i.test(printable(name)) ? `“${name}”` : name;
}

export function shortened(name: string): string {
  // Truncating an isolated name would drop its closing PDI.
  const sanitized = sanitizeName(name);
  const cut = Array.from(letters.segment(sanitized))[LONGEST_IN_A_SENTENCE];
  return isolateName(cut ? `${sanitized.slice(0, cut.index).trimEnd()}…` : sanitized);
}

/** The room with a number in place of each person's name. */
export function withoutNames<Room extends Pick<RoomView, 'seats'>>(room: Room): Room {
  const seats = room.seats.map((occupant, seat) =>
    occupant?.player === HUMAN ? { ...occupant, name: `Racer ${seat + 1}` } : occupant,
  );
  return { ...room, seats };
}
