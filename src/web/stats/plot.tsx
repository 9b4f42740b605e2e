import { useState } from 'preact/hooks';
import { at, sum } from '../../core/lists.ts';
import { counted, withCommas } from '../../core/text.ts';
import type { Mean } from '../../play/statistics.ts';
import { shortDate } from '../parts/dates.ts';
import { Select } from '../parts/fields.tsx';
import { Rule, Scale } from '../parts/plot.tsx';
import type { Trend } from './gather.ts';

const PAR = 100;

/** The share of par from game to game, as a picture, a sentence and a table. */
export function Plot({ trends }: { trends: readonly Trend[] }) {
  const [chosen, choose] = useState(0);
  const { points } = at(trends, chosen);
  const choices = trends.map(({ name }, index) => [index, name] as const);
  return (
    <div class="card plot">
      {trends.length > 1 && (
        <Select label="Mode" choices={choices} value={chosen} onChange={choose} />
      )}
      <Picture points={points} />
      <p class="aside" role="status">
        {summaryOf(points)}
      </p>
      <details>
        <summary>Show as a table</summary>
        <Table points={points} />
      </details>
    </div>
  );
}

function Picture({ points }: { points: readonly Mean[] }) {
  const { marks, depthOf } = new Scale([PAR, ...points.map(({ value }) => value)]);
  const last = points.length - 1;
  const y = (value: number) => `${depthOf(value)}%`;
  const x = (index: number) => `${last > 0 ? (100 * index) / last : 50}%`;
  const dates = new Set([0, last].map((end) => shortDate(at(points, end).at)));
  return (
    <>
      <svg role="img" aria-label="Share of par, from your first game to your latest">
        {marks.map((mark) => (
          <Rule
            key={mark}
            depth={depthOf(mark)}
            text={mark === PAR ? 'Par' : `${mark}%`}
            isPar={mark === PAR}
          />
        ))}
        {points.slice(1).map(({ value }, index) => (
          <line
            key={index}
            x1={x(index)}
            y1={y(at(points, index).value)}
            x2={x(index + 1)}
            y2={y(value)}
          />
        ))}
        {points.map((point, index) => (
          <circle key={index} cx={x(index)} cy={y(point.value)} r="4">
            <title>{`${shortDate(point.at)}: ${percent(point.value)}`}</title>
          </circle>
        ))}
      </svg>
      <p class="plot-dates" aria-hidden="true">
        {[...dates].map((date) => (
          <span key={date}>{date}</span>
        ))}
      </p>
    </>
  );
}

function Table({ points }: { points: readonly Mean[] }) {
  return (
    <table>
      <thead>
        <tr>
          {['Up to', 'Games', 'Share of par'].map((heading) => (
            <th key={heading} class="caption" scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {points.map((point, index) => (
          <tr key={index}>
            <td>{shortDate(point.at)}</td>
            <td>{withCommas(point.count)}</td>
            <td>{percent(point.value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function summaryOf(points: readonly Mean[]): string {
  const games = sum(points.map(({ count }) => count));
  const mean = percent(sum(points.map(({ count, value }) => count * value)) / games);
  if (games === 1) return `${mean} of par, in your one game without help.`;
  const [first, last] = [at(points, 0), at(points, points.length - 1)];
  const course = `from ${percent(first.value)} at first to ${percent(last.value)} lately`;
  const dots = games > points.length ? ' A dot is the average of games in a row.' : '';
  return `${mean} of par on average in ${counted(games, 'game')} without help, ${course}.${dots}`;
}

function percent(value: number): string {
  return `${withCommas(Math.round(value))}%`;
}
