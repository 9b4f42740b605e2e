import { counted } from '../../core/text.ts';
import { dayName, WEEKDAYS } from '../parts/dates.ts';
import type { Dailies, Day } from './history.ts';
import { monthName, weeksOf } from './month.ts';
import { dailyLink } from './today.ts';
import './calendar.css';

interface CalendarProps {
  readonly month: string;
  readonly today: string;
  readonly days: Dailies['days'];
}

/** A month of Dailies. Each day that has come is a link to its game. */
export function Calendar({ month, today, days }: CalendarProps) {
  const cellOf = (date: string) =>
    date > today ? (
      <span class="day is-ahead">{dayOfMonth(date)}</span>
    ) : (
      <DayLink date={date} day={days.get(date)} isToday={date === today} />
    );
  return (
    <table class="calendar" aria-label={monthName(month)}>
      <thead>
        <tr>
          {WEEKDAYS.map((name) => (
            <th key={name} class="caption" scope="col" abbr={name}>
              {name.slice(0, 3)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeksOf(month).map((week) => (
          <tr key={week.join()}>
            {week.map((date, weekday) => (
              <td key={weekday}>{date && cellOf(date)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function DayLink({ date, day, isToday }: { date: string; day?: Day; isToday: boolean }) {
  const state = day?.isOver ? (day.isOnTime ? 'is-on-time' : 'is-late') : day && 'is-begun';
  return (
    <a class={`day ${state ?? ''}`} href={dailyLink(date)} aria-current={isToday && 'date'}>
      <span aria-hidden="true">{dayOfMonth(date)}</span>
      {day && (
        <small aria-hidden="true">
          {day.isOver ? `${day.share}%${day.assisted ? '*' : ''}` : '•••'}
        </small>
      )}
      <span class="unseen">
        {dayName(date)}:{' '}
        {day ? `${counted(day.score, 'point')}, ${remarksOn(day).join(', ')}` : 'not played'}
      </span>
    </a>
  );
}

/** All that there is to say of a day but its score. */
export function remarksOn({ isOver, rank, share, isOnTime, assisted }: Day): string[] {
  if (!isOver) return ['In progress'];
  const remarks = [rank, `${share}% of par`, !isOnTime && 'played late', assisted && 'with help'];
  return remarks.filter((remark) => remark !== false);
}

function dayOfMonth(date: string): number {
  return new Date(date).getUTCDate();
}
