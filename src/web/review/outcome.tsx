import { at } from '../../core/lists.ts';
import { counted, withCommas } from '../../core/text.ts';
import { overviewOf } from '../../play/describe.ts';
import { gameDetails, gameName } from '../parts/game-name.ts';
import { headlineOf } from '../table/headline.ts';
import type { Subject, Target } from './game-review.ts';
import './outcome.css';

interface OutcomeProps {
  readonly subject: Subject;
  readonly targets: readonly Target[];
  readonly isOver: boolean;
}

/** The result, with a bar for each player and for each score that there was to aim at. */
export function Outcome({ subject: { played, names }, targets, isOver }: OutcomeProps) {
  const overview = overviewOf(played);
  const { scores, rank, assisted } = overview;
  const { toBeat } = played.record;
  const aims = toBeat === undefined ? targets : [{ name: 'To beat', score: toBeat }, ...targets];
  const bars = [...scores.map((score, seat) => ({ name: at(names, seat), score })), ...aims];
  return (
    <section class="card outcome" aria-label="Result">
      <div>
        <p class="caption">{[gameName(overview), ...gameDetails(overview)].join(' · ')}</p>
        <div class="outcome-verdict">
          <h2>{isOver ? headlineOf(scores, names) : 'Unfinished'}</h2>
          {rank && <span class="badge is-bright">{rank}</span>}
          {assisted && <span class="badge">With help</span>}
        </div>
        {isOver && <p class="soft">{standingOf(scores, targets)}</p>}
      </div>
      {bars.length > 1 && <ScoreBars bars={bars} seats={scores.length} />}
    </section>
  );
}

/** The first bars are the seats', and the rest are targets. */
function ScoreBars({ bars, seats }: { bars: readonly Target[]; seats: number }) {
  const longest = Math.max(1, ...bars.map(({ score }) => score));
  return (
    <dl class="score-bars">
      {bars.map(({ name, score }, place) => (
        <div key={place} class={place < seats ? '' : 'is-target'}>
          <dt>{name}</dt>
          <dd style={{ '--share': Math.max(0, score) / longest }}>{withCommas(score)}</dd>
        </div>
      ))}
    </dl>
  );
}

function standingOf(scores: readonly number[], targets: readonly Target[]): string {
  const [top = 0, second] = scores.toSorted((a, b) => b - a);
  if (second !== undefined) return top > second ? `By ${counted(top - second, 'point')}` : '';
  if (targets.some(({ score, isCeiling }) => isCeiling && score === top && top > 0)) {
    return 'A perfect game: nothing scores more.';
  }
  // Rounding down keeps 100% for a target that was reached.
  return targets
    .filter(({ score }) => score > 0)
    .map(({ name, score }) => `${Math.floor((100 * top) / score)}% of ${name.toLowerCase()}`)
    .join(', ');
}
