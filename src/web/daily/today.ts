import { useEffect, useState } from 'preact/hooks';
import { localDate } from '../../core/text.ts';
import { linkTo } from '../app/route.ts';
import { thinker } from '../thinking/thinker.ts';
import type { Dailies } from './history.ts';

/** A timer set for midnight would be late after a sleep, or a change of time zone. */
const LOOK_EVERY_MS = 1000;

/**
 * The player's date, kept up to date, and their Dailies: undefined until they have been read, and
 * null if they cannot be.
 */
export function useDailies(): [today: string, dailies: Dailies | null | undefined] {
  const [today, setToday] = useState(localDate(new Date()));
  const [dailies, setDailies] = useState<Dailies | null>();
  useEffect(() => {
    thinker.ask((jobs) => jobs.listDailies(today)).then(setDailies, () => setDailies(null));
    const timer = setInterval(() => setToday(localDate(new Date())), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [today]);
  return [today, dailies];
}

export function dailyLink(date: string): string {
  return linkTo('grid', { mode: 'daily', date });
}
