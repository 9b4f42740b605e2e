import { signal } from '@preact/signals';
import { ok, refuse } from '../../core/result.ts';
import { counted } from '../../core/text.ts';
import { wasPlayedElsewhere, writeRecord } from '../../play/record.ts';
import { lastState, lexiconFor, replay } from '../../play/replay.ts';
import { navigate } from '../app/navigation.ts';
import type { Opener } from '../app/opener.ts';
import { linkTo } from '../app/route.ts';
import { loadReview } from '../games/catalogue.ts';
import { Button } from '../parts/button.tsx';
import { Page } from '../parts/page.tsx';
import { type HeldGame, rememberedGame, savedBest, savedGame } from '../saving/held-game.ts';
import { seatNames } from '../table/seat-names.ts';
import { lexiconOf } from '../words/lexicons.ts';
import { analystFor } from './analyst.ts';
import type { GameReview, OwnReview, SharedParts, Subject } from './game-review.ts';
import { Outcome } from './outcome.tsx';
import { Turns } from './turns.tsx';
import { WaysOn } from './ways-on.tsx';
import './screen.css';

const TITLE = 'Review';
const MOST_WARNINGS_OPEN = 3;

/** `#/review/ID`, `#/review/ID?shelf=best`, or `#/review` with a game in the visit's memory. */
export const open: Opener = async ({ item, query }, visit) => {
  const find = query.shelf === 'best' ? savedBest : savedGame;
  const held = (await rememberedGame(visit)) ?? (await find(item));
  if (!held.ok) return held;
  const { record } = held.value;
  const review = await loadReview(record.game);
  if (!review.ok) return review;
  const replayed = replay(review.value.game, record);
  if (!replayed.ok) return refuse(replayed.code, `The game is damaged. ${replayed.message}`);
  const played = replayed.value;
  // The record of a game that was played elsewhere may simply stop short.
  const isClosed = played.game.turn(lastState(played)) === null;
  if (!isClosed && !wasPlayedElsewhere(record)) return ok(<StillInPlay held={held.value} />);

  // Waiting here also keeps the replay and the drawing in separate tasks.
  const list = await (review.value.lexiconOf?.(record) ?? lexiconOf(record));
  const lexicon = list.ok ? lexiconFor(played, list.value) : null;
  const ask = analystFor(record, lexicon, visit.signal);
  const subject = { played, names: seatNames(record), lexicon, ask, showsOffensive: signal(false) };
  const targets = review.value.targets?.(played) ?? [];
  const isOver = isClosed && !review.value.stopsShort?.(played);
  const result = (
    <div class="review-opening">
      <Outcome subject={subject} targets={targets} isOver={isOver} />
      <WaysOn subject={subject} visit={visit}>
        {review.value.tools?.(subject)}
      </WaysOn>
    </div>
  );
  const warnings = (
    <>
      <Warnings warnings={visit.memory.warnings ?? []} />
      {!list.ok && (
        <p class="card review-warning">
          {list.message} Without it, the review shows what was played but not what was best.
        </p>
      )}
    </>
  );
  return ok(<Page title={TITLE}>{draw(subject, review.value, { result, warnings })}</Page>);
};

function draw(subject: Subject, review: GameReview | OwnReview, shared: SharedParts) {
  if ('draw' in review) return review.draw(subject, shared);
  const study = review.study?.(subject);
  const analysis = subject.ask((jobs, text) => jobs.review(text));
  return (
    <>
      {shared.result}
      {shared.warnings}
      {study}
      <Turns subject={subject} review={review} analysis={analysis} />
    </>
  );
}

/** What was amiss in the file that the game has just been read from. */
function Warnings({ warnings }: { warnings: readonly string[] }) {
  if (warnings.length === 0) return null;
  return (
    <details class="card review-warning" open={warnings.length <= MOST_WARNINGS_OPEN}>
      <summary>The file was read with {counted(warnings.length, 'warning')}</summary>
      {warnings.map((warning, index) => (
        <p key={index}>{warning}</p>
      ))}
    </details>
  );
}

function StillInPlay({ held: { record, slot } }: { held: HeldGame }) {
  const memory = slot ? { saveId: slot.id } : { record: writeRecord(record) };
  return (
    <Page title={TITLE}>
      <div class="card review-opening">
        <h2>This game is not over</h2>
        <p class="soft">A review would give its answers away. Play it to the end first.</p>
        <p>
          <Button look="primary" onClick={() => navigate(linkTo('game'), memory, 'replaceState')}>
            Resume
          </Button>
        </p>
      </div>
    </Page>
  );
}
