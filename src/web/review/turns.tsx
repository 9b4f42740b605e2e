import type { ReadonlySignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { highest } from '../../core/lists.ts';
import type { Seat } from '../../play/game.ts';
import { accountFor, costOf, givenUpIn, type LedgerLine, ledgerOf } from '../../play/ledger.ts';
import { HUMAN } from '../../play/record.ts';
import type { Review } from '../../play/review.ts';
import { type Choices, Select } from '../parts/fields.tsx';
import { Section } from '../parts/page.tsx';
import type { Answer } from './analyst.ts';
import type { GameReview, Subject } from './game-review.ts';
import { Progress } from './progress.tsx';
import { Retry } from './retry.tsx';
import { TurnRow } from './turn-row.tsx';
import './turns.css';

interface ReviewProps {
  readonly subject: Subject;
  readonly review: GameReview;
}

interface TurnsProps extends ReviewProps {
  readonly analysis: ReadonlySignal<Answer<Review>>;
}

const ESTIMATES =
  'Where later tiles or another player matter, a cost is an estimate for that turn alone.';

/** Each turn's score, which shows at once, and its cost, which shows when it is known. */
export function Turns({ subject, review, analysis }: TurnsProps) {
  const found = analysis.value.value;
  const turns = ledgerOf(subject.played, found?.turns);
  const ideal = found?.ideals[0];
  const ceiling = subject.names.length === 1 && ideal?.proven ? ideal.score : undefined;
  const account = subject.names.map((name, seat) =>
    accountFor(name, turnsBy(seat, turns), ceiling),
  );
  const { isExact } = givenUpIn(found?.turns ?? []);
  const notes = [...(isExact ? [] : [ESTIMATES]), ...(found?.warnings ?? [])];
  return (
    <Section title="Where the points went">
      <Progress answer={analysis.value} task="Weighing each turn" />
      {turns.length === 0 && <p class="soft">No move was made.</p>}
      {turns.length > 0 && found && <p>{account.join(' ')}</p>}
      {turns.length > 0 && <Chart subject={subject} review={review} turns={turns} />}
      {notes.map((note) => (
        <small key={note} class="soft">
          {note}
        </small>
      ))}
      <p>
        <Retry subject={subject} index={0}>
          Try again from the start
        </Retry>
      </p>
    </Section>
  );
}

/** A bar for each turn. The one that cost a person most starts open. */
function Chart({
  subject,
  review,
  turns,
}: ReviewProps & { readonly turns: readonly LedgerLine[] }) {
  const [seat, setSeat] = useState<Seat | null>(null);
  const { names, played } = subject;
  const seats: Choices<Seat | null> = [[null, 'Everyone'], ...names.entries()];
  const longest = Math.max(1, ...turns.map((turn) => turn.score + costOf(turn)));
  const slips = turns.filter((turn) => costOf(turn) > 0);
  const costliest = highest(
    slips.filter((turn) => played.record.players[turn.seat] === HUMAN),
    costOf,
  );
  return (
    <div class="card turns">
      <div class="turns-heading">
        {names.length > 1 && (
          <Select label="Turns of" value={seat} choices={seats} onChange={setSeat} />
        )}
        <p class="turns-key" aria-hidden="true">
          <i class="turn-scored" /> Scored
          {slips.length > 0 && (
            <>
              <i class="turn-lost" /> Given up
            </>
          )}
        </p>
      </div>
      <ol aria-label="Turns">
        {(seat === null ? turns : turnsBy(seat, turns)).map((turn) => (
          <TurnRow
            key={turn.index}
            subject={subject}
            review={review}
            turn={turn}
            longest={longest}
            startsOpen={turn === costliest}
          />
        ))}
      </ol>
    </div>
  );
}

function turnsBy(seat: Seat, turns: readonly LedgerLine[]): LedgerLine[] {
  return turns.filter((turn) => turn.seat === seat);
}
