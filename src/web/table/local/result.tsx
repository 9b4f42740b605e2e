import { at } from '../../../core/lists.ts';
import { withCommas } from '../../../core/text.ts';
import { personsSeat, REPEAT_MESSAGE } from '../../../play/describe.ts';
import { isAssisted } from '../../../play/record.ts';
import { Button } from '../../parts/button.tsx';
import { ShareButton } from '../../sharing/share-button.tsx';
import type { ResultText } from '../fittings.ts';
import { headlineOf } from '../headline.ts';
import { Result } from '../result.tsx';
import { leaveForNewGame, leaveForReview } from './leave.ts';
import type { LocalTable } from './table.ts';

export function LocalResult({ table, text }: { table: LocalTable; text: ResultText }) {
  const session = table.session.value;
  const record = table.finishedRecord;
  const detail = record.saved?.isRepeat ? REPEAT_MESSAGE : text.detail;
  const badges = (
    <>
      <Standing table={table} /> {isAssisted(record) && <span class="badge">With help</span>}
    </>
  );
  return (
    <Result
      {...text}
      detail={detail}
      headline={headlineOf(table.scores, table.names)}
      badges={badges}
    >
      <Button onClick={() => void leaveForNewGame(table)}>New game</Button>
      <ShareButton played={{ game: session.game, states: session.states, record }} />
      <Button look="primary" onClick={() => leaveForReview(table)}>
        Review
      </Button>
    </Result>
  );
}

function Standing({ table }: { table: LocalTable }) {
  const { finishedRecord: record, scores, keeper } = table;
  const best = keeper.best.value;
  if (record.toBeat !== undefined) {
    const lead = at(scores, personsSeat(record) ?? 0) - record.toBeat;
    if (lead > 0) return <span class="badge is-bright">Beaten by {withCommas(lead)}</span>;
    return <span class="badge">{lead === 0 ? 'Matched' : `${withCommas(-lead)} short`}</span>;
  }
  if (isAssisted(record)) return null;
  if (keeper.outcome.value?.isNewBest) return <span class="badge is-bright">New best</span>;
  return best === null ? null : <span class="badge">Your best is {withCommas(best)}</span>;
}
