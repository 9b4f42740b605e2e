import { at } from '../../../core/lists.ts';
import { withCommas } from '../../../core/text.ts';
import { rankOf, ranksOf } from '../../../games/grid/ranks.ts';
import type { GridView } from '../../../games/grid/view.ts';
import './par-meter.css';

/** The rank so far and the way to the next, on a bar that ends at the top rank. */
export function ParMeter({ view }: { view: GridView }) {
  const score = at(view.scores, 0);
  const ranks = ranksOf(view);
  const next = ranks.find(({ from }) => from > score);
  const shareOf = (points: number) => Math.min(1, points / (ranks.at(-1)?.from ?? 1));
  return (
    <div class="par-meter">
      <p>
        <b>{rankOf(view)?.name}</b>{' '}
        {next && (
          <span class="par-next">
            {withCommas(next.from - score)} to {next.name}
          </span>
        )}{' '}
        <span class="par">Par {withCommas(view.par)}</span>
      </p>
      <div class="par-bar" style={{ '--share': shareOf(score) }}>
        {ranks.slice(1).map(({ name, from }) => (
          <i
            key={name}
            class={from <= score ? 'is-reached' : ''}
            style={{ '--at': shareOf(from) }}
          />
        ))}
      </div>
    </div>
  );
}
