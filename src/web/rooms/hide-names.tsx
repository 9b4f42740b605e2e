// The Hide names preference, for a race that is shown on a projector.

import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { RoomView } from '../../rooms/answers.ts';
import { Switch } from '../parts/fields.tsx';
import { keep, recall } from '../saving/preferences.ts';
import { withoutNames } from './table/names.ts';

const STORAGE_KEY = 'tilewright-hide-names';

/** A new tab starts with the browser's last choice. After that, no other tab changes its value. */
const areNamesHidden = signal(
  recall('sessionStorage', STORAGE_KEY, v.boolean()) ??
    recall('localStorage', STORAGE_KEY, v.boolean()) ??
    false,
);
areNamesHidden.subscribe((isHidden) => keep('sessionStorage', STORAGE_KEY, isHidden));

function setNamesHidden(isHidden: boolean): void {
  areNamesHidden.value = isHidden;
  keep('localStorage', STORAGE_KEY, isHidden);
}

/** Returns a race's `room` with its racers numbered, if the visitor has no seat and hides names. */
export function applyHideNames(room: RoomView): RoomView {
  return room.seat === null && areNamesHidden.value ? withoutNames(room) : room;
}

export function HideNamesSwitch() {
  return <Switch label="Hide names" value={areNamesHidden.value} onChange={setNamesHidden} />;
}
