import type { TargetedMouseEvent } from 'preact';
import { at } from '../../../../core/lists.ts';
import { counted } from '../../../../core/text.ts';
import { Rule, Scale } from '../../../parts/plot.tsx';
import { signed } from './wording.ts';

interface ChartProps {
  readonly names: readonly string[];
  /** After each turn, by seat. */
  readonly totals: readonly (readonly number[])[];
  /** The turn that is shown, counted from 0. */
  readonly place: number;
  readonly onPick: (place: number) => void;
}

/** By seat. The pattern tells the lines apart where their colours cannot. */
const DASHES = ['none', '8 6', '0.1 6', '12 6 0.1 6'];

/** Each player's total over the turns. The list of turns has the same figures, and the same taps. */
export function ScoreChart({ names, totals, place, onPick }: ChartProps) {
  const rows = [names.map(() => 0), ...totals];
  const { marks, depthOf: y } = new Scale(rows.flat());
  const x = (row: number) => (100 * row) / totals.length;
  const now = at(totals, place);
  const pick = ({ currentTarget, clientX }: TargetedMouseEvent<SVGElement>) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick(Math.round(((clientX - left) / width) * totals.length) - 1);
  };
  const ends = names.map((name, seat) => `${name} ${at(at(rows, totals.length), seat)}`);
  const label = `Totals over ${counted(totals.length, 'turn')}, ending with ${ends.join(', ')}`;
  return (
    <div class="card plot score-chart">
      <svg role="img" aria-label={label} onClick={pick}>
        {marks.map((mark) => (
          <Rule key={mark} depth={y(mark)} text={signed(mark)} />
        ))}
        <line x1={`${x(place + 1)}%`} x2={`${x(place + 1)}%`} y2="100%" />
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {names.map((_, seat) => (
            <polyline
              key={seat}
              {...strokeOf(seat)}
              points={rows.map((row, index) => `${x(index)},${y(at(row, seat))}`).join(' ')}
            />
          ))}
        </svg>
        {now.map((total, seat) => (
          <circle key={seat} cx={`${x(place + 1)}%`} cy={`${y(total)}%`} r="4" />
        ))}
      </svg>
      <p class="plot-dates" aria-hidden="true">
        <span>Start</span> <span>Turn {totals.length}</span>
      </p>
      <ul aria-label={`Totals after turn ${place + 1}`}>
        {names.map((name, seat) => (
          <li key={seat}>
            <svg aria-hidden="true">
              <polyline {...strokeOf(seat)} points="2,4 38,4" />
            </svg>
            <span>{name}</span> <b>{signed(at(now, seat))}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

function strokeOf(seat: number) {
  return { class: seat % 2 === 0 ? '' : 'is-other', 'stroke-dasharray': at(DASHES, seat) };
}
