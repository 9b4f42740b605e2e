// How the racers stand, in words.

import { at } from '../../../core/lists.ts';
import { withCommas } from '../../../core/text.ts';
import type { RoomView, Standing } from '../../../rooms/answers.ts';
import { headlineOf } from '../../table/headline.ts';
import { namingOf } from './names.ts';

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export interface Racer extends Standing {
  /** From 1. Equal scores share a place, and the next is left out: 1, 1, 3. */
  readonly place: number;
  readonly isTied: boolean;
  readonly isViewer: boolean;
  readonly name: string;
  readonly label: string;
}

/** Best first. */
export function racersOf(room: Pick<RoomView, 'race' | 'seats' | 'seat'>): Racer[] {
  const { names, labels } = namingOf(room);
  const standings = room.race?.standings ?? [];
  const scores = standings.map(({ score }) => score);
  return standings.map((standing) => ({
    ...standing,
    place: scores.indexOf(standing.score) + 1,
    isTied: scores.indexOf(standing.score) !== scores.lastIndexOf(standing.score),
    isViewer: standing.seat === room.seat,
    name: at(names, standing.seat),
    label: at(labels, standing.seat),
  }));
}

/** `2nd`. */
export function ordinal(place: number): string {
  return `${place}${ENDINGS[ordinals.select(place)] ?? 'th'}`;
}

/** `joint 2nd`. */
export function placeText({ place, isTied }: Racer): string {
  return `${isTied ? 'joint ' : ''}${ordinal(place)}`;
}

/** How the race came out for the viewer: `You won`, `You came joint 2nd`. */
export function ownOutcomeOf(racers: readonly Racer[]): string {
  const own = racers.find(({ isViewer }) => isViewer);
  const hasWonAlone = own?.place === 1 && !own.isTied;
  return own && !hasWonAlone ? `You came ${placeText(own)}` : outcomeOf(racers);
}

/** Who is ahead, and with what. The name stands apart, as it may have to be cut short. */
export function leadOf(racers: readonly Racer[]): { who: string; how: string } {
  const [first, second] = racers;
  if (!first?.score) return { who: '', how: 'Nobody has scored yet' };
  const score = withCommas(first.score);
  if (first.isTied) {
    const leaders = racers.filter(({ place }) => place === 1);
    const viewer = leaders.find(({ isViewer }) => isViewer);
    if (viewer) return { who: viewer.name, how: 'share the lead' };
    return { who: '', how: `${leaders.length} lead with ${score}` };
  }
  if (!first.isViewer) return { who: first.name, how: `leads with ${score}` };
  return { who: first.name, how: `lead by ${withCommas(first.score - (second?.score ?? 0))}` };
}

/** `Ann won`. */
export function outcomeOf(racers: readonly Racer[]): string {
  if (racers.length === 0) return 'Nobody is left';
  return headlineOf(
    racers.map(({ score }) => score),
    racers.map(({ name }) => name),
  );
}
