import { CalendarDays, Flame } from 'lucide-preact';
import { counted } from '../../core/text.ts';
import { dayName } from '../parts/dates.ts';
import type { Day } from './history.ts';
import { dayBefore } from './month.ts';
import { dailyLink, useDailies } from './today.ts';
import './card.css';

/** Today's Daily, at the head of the home screen. It can be played before its history has loaded. */
export function DailyCard() {
  const [today, dailies] = useDailies();
  const isRead = dailies !== undefined;
  const [state, action] = wordsFor(dailies?.days.get(today));
  const yesterday = dayBefore(today);
  const streak = dailies?.streaks.current;
  return (
    <section class="daily" aria-label="Daily">
      <a class="daily-today" href={dailyLink(today)}>
        <span class="daily-leaf" aria-hidden="true">
          {Number(today.slice(-2))}
        </span>
        <h2>Daily</h2> <span>{dayName(today)}</span> <small>{isRead && state}</small>{' '}
        <b>{action}</b>
      </a>
      <p>
        <Flame class={streak ? 'is-lit' : ''} />
        <span>{streak ? `${streak}-day streak` : isRead && 'Start a streak'}</span>
        <a href="#/days">
          <CalendarDays /> Past days
        </a>
      </p>
      {dailies?.days.get(yesterday)?.isOver === false && (
        <p>
          Yesterday’s is unfinished <a href={dailyLink(yesterday)}>Finish it</a>
        </p>
      )}
    </section>
  );
}

function wordsFor(day: Day | undefined): [state: string, action: string] {
  if (!day) return ['One grid for everyone', 'Play'];
  const points = counted(day.score, 'point');
  return day.isOver ? [`${day.rank} · ${points}`, 'Result'] : [`${points} so far`, 'Resume'];
}
