import { at } from '../../core/lists.ts';
import { capitalised, counted, isolateName, scoreLine } from '../../core/text.ts';
import type { Seat } from '../../play/game.ts';
import { HUMAN } from '../../play/record.ts';
import type { Occupant, RoomView } from '../../rooms/answers.ts';
import { shortened } from './table/names.ts';
import { ownOutcomeOf, racersOf } from './table/places.ts';

const MOST_NAMED = 2;

export function nameOf({ player, name }: Occupant): string {
  return player === HUMAN ? isolateName(name) : `${capitalised(player)} bot`;
}

export function isOwnTurn({ seat, position, race }: RoomView): boolean {
  return seat !== null && position?.turn === (race ? 0 : seat);
}

/** How a room stands, with the visitor's own score first: `Your turn · 24–31 with Ben`. */
export function newsOf(room: RoomView): string {
  const { seats, seat, position, race } = room;
  if (race && room.isOver) return `${stageOf(room)} · ${ownOutcomeOf(racersOf(room))}`;
  const others = seats.flatMap((each, index) =>
    each && index !== seat ? shortened(nameOf(each)) : [],
  );
  const company =
    others.length > MOST_NAMED ? counted(others.length, 'other') : others.join(' and ');
  const scores = position && !race && scoreLine(ownFirst(position.scores, seat));
  const detail = [scores, company && `with ${company}`].filter(Boolean).join(' ');
  return [stageOf(room), detail].filter(Boolean).join(' · ');
}

export function stageOf(room: RoomView): string {
  const { position, race, seats } = room;
  if (room.rematch) return 'A rematch is waiting';
  if (room.isOver) return race ? 'Final standings' : 'Finished';
  if (position === null) return 'Not begun';
  if (race) return 'Racing now';
  if (isOwnTurn(room)) return 'Your turn';
  const mover = seats[position.turn ?? 0];
  return mover ? `${shortened(nameOf(mover))} to play` : '';
}

function ownFirst(scores: readonly number[], seat: Seat | null): readonly number[] {
  return seat === null ? scores : [at(scores, seat), ...scores.toSpliced(seat, 1)];
}
