import { Check } from 'lucide-preact';
import { at } from '../../../../core/lists.ts';
import type { CrosswordTurn } from '../../../../games/crossword/analysis.ts';
import type { ReviewedTurn } from '../../../../play/review.ts';
import type { TileSet } from '../../../../tiles/tile-set.ts';
import type { TurnAnalysis } from './analysed.ts';
import { Notation } from './notation.tsx';
import { deedOf, signed } from './wording.ts';

interface TurnListProps {
  readonly tileSet: TileSet;
  readonly names: readonly string[];
  readonly turns: readonly CrosswordTurn[];
  readonly analyses: readonly TurnAnalysis[] | undefined;
  readonly place: number;
  readonly onPick: (place: number) => void;
}

/** The score sheet, with what each turn gave up. */
export function TurnList({ tileSet, names, turns, analyses, place, onPick }: TurnListProps) {
  return (
    <div class="card pick-list turn-list">
      <p class="pick-row caption" aria-hidden="true">
        <span /> <span>Move</span> <span>Score</span> <span>Total</span> <span>Cost</span>
      </p>
      <ol aria-label="Turns">
        {turns.map((turn, index) => {
          const { seat, view, scores, events } = turn;
          const remarks = [
            at(names, seat),
            events.some(({ kind }) => kind === 'withdrawn') && 'challenged off',
            events.some(({ note }) => note) && 'has a note',
          ];
          return (
            <li key={index}>
              <button
                type="button"
                class="pick-row"
                aria-current={index === place}
                onClick={() => onPick(index)}
              >
                <small>{index + 1}</small>{' '}
                <b>
                  <Notation text={deedOf(tileSet, turn)} />{' '}
                  <small>{remarks.filter(Boolean).join(' · ')}</small>
                </b>{' '}
                <span>
                  <span class="unseen">scored </span>
                  {signed(at(scores, seat) - at(view.scores, seat))}
                </span>{' '}
                <span>
                  <span class="unseen">total </span>
                  {signed(at(scores, seat))}
                </span>{' '}
                <Cost verdict={analyses?.[index]?.verdict} />
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function Cost({ verdict }: { verdict: ReviewedTurn | undefined }) {
  if (!verdict) return null;
  const { cost, unjudged } = verdict;
  const judged = cost > 0 ? signed(-cost) : <Check />;
  return (
    <span class={cost > 0 ? 'is-slip' : 'soft'}>
      <span aria-hidden="true">{unjudged ? '?' : judged}</span>
      <span class="unseen">{unjudged ? 'not judged' : `gave up ${cost || 'nothing'}`}</span>
    </span>
  );
}
