import { ChevronLeft, ChevronRight } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { ok, refuse } from '../../core/result.ts';
import { quote, withCommas } from '../../core/text.ts';
import { showAddress } from '../app/navigation.ts';
import type { Opener } from '../app/opener.ts';
import { linkTo } from '../app/route.ts';
import { Button } from '../parts/button.tsx';
import { dayName } from '../parts/dates.ts';
import { Page, Section } from '../parts/page.tsx';
import { Figures, Row, Unread } from '../parts/rows.tsx';
import { Calendar, remarksOn } from './calendar.tsx';
import type { Dailies } from './history.ts';
import { FIRST_MONTH, isMonth, monthAfter, monthName, monthOf } from './month.ts';
import { dailyLink, useDailies } from './today.ts';

/** `#/days`, or `#/days/2027-01` for a month gone by. */
export const open: Opener = ({ item }) =>
  item === undefined || isMonth(item)
    ? ok(<Days wanted={item} />)
    : refuse('bad-link', `The calendar has no month ${quote(item)}.`);

function Days({ wanted }: { wanted: string | undefined }) {
  const [today, dailies] = useDailies();
  const [chosen, setChosen] = useState(wanted);
  const thisMonth = monthOf(today);
  const month = chosen !== undefined && chosen < thisMonth ? chosen : thisMonth;
  const days: Dailies['days'] = dailies?.days ?? new Map();
  const turn = (count: number) => () => {
    const next = monthAfter(month, count);
    // Back from a day's game then returns to its month.
    showAddress(linkTo(`days/${next}`));
    setChosen(next);
  };
  const finished = [...days.values()].filter(({ isOver }) => isOver).length;

  return (
    <Page title="Past days">
      <Figures
        figures={[
          ['Streak', dailies?.streaks.current],
          ['Longest', dailies?.streaks.longest],
          ['Finished', dailies ? finished : undefined],
        ]}
      />
      <div class="columns">
        <div class="section">
          <div class="month-heading">
            <Button
              look="icon"
              icon={ChevronLeft}
              isRepeatable
              isOff={month === FIRST_MONTH}
              onClick={turn(-1)}
            >
              Previous month
            </Button>
            <h2 aria-live="polite">{monthName(month)}</h2>
            <Button
              look="icon"
              icon={ChevronRight}
              isRepeatable
              isOff={month === thisMonth}
              onClick={turn(1)}
            >
              Next month
            </Button>
          </div>
          <Calendar month={month} today={today} days={days} />
          <Key />
        </div>
        <Section title="Results">
          {dailies && <Results month={month} days={days} />}
          {dailies === undefined && <p class="soft">Reading your games…</p>}
          <Unread count={dailies === null ? null : (dailies?.unreadable ?? 0)} />
          <p class="aside">
            A Daily adds to your streak if you make your first move while it is still that date
            somewhere in the world, and finish it.
          </p>
        </Section>
      </div>
    </Page>
  );
}

function Key() {
  return (
    <ul class="calendar-key" aria-hidden="true">
      <li>
        <span class="day is-on-time" /> On its day
      </li>
      <li>
        <span class="day is-late" /> Late
      </li>
      <li>
        <span class="day is-begun" /> Begun
      </li>
      <li>* With help</li>
    </ul>
  );
}

function Results({ month, days }: { month: string; days: Dailies['days'] }) {
  const played = [...days].filter(([date]) => monthOf(date) === month);
  if (played.length === 0)
    return <p class="card soft">None this month. Choose any day to play it.</p>;
  played.sort(([a], [b]) => b.localeCompare(a));
  return (
    <ul class="card rows">
      {played.map(([date, day]) => (
        <Row key={date} href={dailyLink(date)} name={dayName(date)} remarks={remarksOn(day)}>
          {withCommas(day.score)}
        </Row>
      ))}
    </ul>
  );
}
