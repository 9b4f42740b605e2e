import type { VNode } from 'preact';
import { localDate } from '../../core/text.ts';
import { dailyDate } from '../../play/streaks.ts';
import { dayName } from '../parts/dates.ts';
import { Problem } from '../parts/interlude.tsx';

/** What stands in for a Daily whose day has yet to come here. The options have been checked. */
export function screenIfEarly(options: object): VNode | null {
  const date = dailyDate(options);
  if (date === undefined || date <= localDate(new Date())) return null;
  const detail = `This is the Daily for ${dayName(date)}. The link will work once that day begins where you are.`;
  return <Problem title="Not out yet" detail={detail} />;
}
