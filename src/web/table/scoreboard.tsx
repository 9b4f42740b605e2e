import { at } from '../../core/lists.ts';
import { withCommas } from '../../core/text.ts';
import { Timer } from './clock.tsx';
import type { Table } from './table.ts';
import './scoreboard.css';

interface ScoreboardProps {
  readonly table: Table;
  /** By seat, if they say more than the table's names. */
  readonly labels?: readonly string[];
}

/** Each seat's score and clock, with a mark on the one whose turn it is, or who has won. */
export function Scoreboard({ table, labels = table.names }: ScoreboardProps) {
  const { scores, turn, winners } = table;
  const clocks = scores.map((_, seat) => table.clockOf(seat));
  return (
    <div class="scoreboard" style={{ '--seats': scores.length }}>
      <div role="status" aria-label="Scores">
        {scores.map((score, seat) => (
          <p key={seat} class={seat === turn || winners.includes(seat) ? 'is-marked' : ''}>
            <span class="seat-name" data-short={at(table.shortNames, seat)}>
              <span>{at(labels, seat)}</span>
            </span>{' '}
            <b key={score} data-score-of={seat}>
              {withCommas(score)}
            </b>
            <span class="unseen">{seat === turn ? ', to play.' : '.'} </span>
          </p>
        ))}
      </div>
      {/* They are outside the status, which would otherwise be read out every second. */}
      {clocks.some((timeLeft) => timeLeft !== null) && (
        <div class="seat-clocks">
          {clocks.map((timeLeft, seat) =>
            timeLeft === null ? (
              <span key={seat} />
            ) : (
              <Timer key={seat} timeLeft={timeLeft} name={at(table.names, seat)} />
            ),
          )}
        </div>
      )}
    </div>
  );
}
