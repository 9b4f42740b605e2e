import type { StripClassicView } from '../../../games/strip/classic-types.ts';
import './tally.css';

/**
 * A column for each square: its outline is what the best tile would score there, and it fills with
 * what its own tile does. It only pictures what the strip says.
 */
export function Tally({ view: { multipliers, squares, dealt } }: { view: StripClassicView }) {
  const mostPoints = Math.max(1, ...dealt.map((slot) => slot?.points ?? 0));
  const highest = Math.max(...multipliers);
  return (
    <div class="overview" aria-hidden="true">
      <div class="tally" style={{ '--length': multipliers.length }}>
        {multipliers.map((multiplier, square) => {
          const points = squares[square]?.points;
          const style = { '--room': multiplier / highest, '--share': (points ?? 0) / mostPoints };
          return (
            <div key={square} style={style}>
              <b>{points === undefined ? '' : points * multiplier}</b>
              <i />
            </div>
          );
        })}
      </div>
    </div>
  );
}
