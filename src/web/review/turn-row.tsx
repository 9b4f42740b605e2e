import { Check, ChevronDown } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { at } from '../../core/lists.ts';
import { unwrap } from '../../core/result.ts';
import { counted, withCommas } from '../../core/text.ts';
import type { GameTypes } from '../../play/game.ts';
import { costOf, type LedgerLine } from '../../play/ledger.ts';
import { maskWord } from '../../play/offensive.ts';
import type { ReviewedTurn } from '../../play/review.ts';
import { StillRow } from '../rack/tile-row.tsx';
import type { GameReview, MoveInPlace, Subject } from './game-review.ts';
import { MoveChip } from './move-chip.tsx';
import { isMasked, MaskNotice } from './offensive.tsx';
import { Retry } from './retry.tsx';

interface TurnProps {
  readonly subject: Subject;
  readonly review: GameReview;
  readonly turn: LedgerLine;
}

interface TurnRowProps extends TurnProps {
  /** The points that a bar of full length stands for. */
  readonly longest: number;
  readonly startsOpen: boolean;
}

/** One bar of the chart, which opens to show the move beside the best one. */
export function TurnRow({ longest, startsOpen, ...props }: TurnRowProps) {
  const { turn } = props;
  const [wantsOpen, setOpen] = useState<boolean | null>(null);
  const isOpen = wantsOpen ?? startsOpen;
  const cost = costOf(turn);
  return (
    <li>
      <button type="button" class="turn" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span class="turn-number">
          <span class="unseen">Turn </span>
          {turn.number}
        </span>{' '}
        <TurnName {...props} />{' '}
        <span class="turn-bar">
          {turn.score > 0 && <i class="turn-scored" style={{ '--share': turn.score / longest }} />}
          {cost > 0 && <i class="turn-lost" style={{ '--share': cost / longest }} />}
        </span>
        <span class="turn-score">
          <span class="unseen">scored </span>
          {withCommas(turn.score)}
        </span>{' '}
        <span class="turn-cost">{turn.verdict && <Cost verdict={turn.verdict} />}</span>
        <ChevronDown />
      </button>
      {isOpen && <TurnDetail {...props} />}
    </li>
  );
}

function TurnName(props: TurnProps) {
  const { subject, review, turn } = props;
  const { verdict } = turn;
  const made = inPlace(props, turn.move);
  const { text } = review.nameMove(made);
  const best = verdict && verdict.cost > 0 && review.nameMove(inPlace(props, verdict.best)).text;
  const hand = review.handOf?.(made).map(({ face }) => face || '?');
  const notes = [
    subject.names.length > 1 && subject.names[turn.seat],
    hand?.join(''),
    best && best !== text && `best:\u00a0${isMasked(subject, verdict) ? maskWord(best) : best}`,
  ];
  return (
    <span class="turn-name">
      {text} <small>{notes.filter(Boolean).join(' · ')}</small>
    </span>
  );
}

function Cost({ verdict: { cost, exact } }: { verdict: ReviewedTurn }) {
  return (
    <>
      <span aria-hidden="true">{cost > 0 ? `−${withCommas(cost)}` : <Check />}</span>
      <span class="unseen">gave up {cost > 0 ? `${exact ? '' : 'about '}${cost}` : 'nothing'}</span>
    </>
  );
}

function TurnDetail(props: TurnProps) {
  const { subject, review, turn } = props;
  const { verdict } = turn;
  const hand = review.handOf?.(inPlace(props, turn.move));
  return (
    <div class="turn-detail">
      {hand && (
        <div class="turn-hand">
          <p class="caption">Held</p>
          <div>
            <StillRow label="Tiles" tiles={hand} />
          </div>
        </div>
      )}
      <MoveFigure {...props} title="Played" notation={turn.move} score={turn.score} />
      {verdict && verdict.cost > 0 && (
        <MoveFigure
          {...props}
          title="Best"
          notation={verdict.best}
          score={verdict.bestScore}
          masked={isMasked(subject, verdict)}
        />
      )}
      <div class="turn-advice">
        {verdict && <p class="soft">{adviceOn(verdict)}</p>}
        <Retry subject={subject} index={turn.index}>
          Try again from here
        </Retry>
      </div>
    </div>
  );
}

interface MoveFigureProps extends TurnProps {
  readonly title: string;
  readonly notation: string;
  readonly score: number;
  readonly masked?: boolean;
}

function MoveFigure({ title, notation, score, masked, ...props }: MoveFigureProps) {
  const { subject, review } = props;
  const shown = inPlace(props, notation);
  const name = review.nameMove(shown);
  return (
    <figure class="move-figure">
      <figcaption>
        <span class="caption">{title}</span>{' '}
        <MoveChip
          name={masked ? { text: maskWord(name.text) } : name}
          score={score}
          lexicon={subject.lexicon}
        />
      </figcaption>
      {masked ? <MaskNotice subject={subject} /> : review.drawMove?.(shown)}
    </figure>
  );
}

function adviceOn({ cost, exact, score, bestScore }: ReviewedTurn): string {
  if (cost <= 0) return exact ? 'No move was better.' : 'No better move was found.';
  const loss = `This gave up ${exact ? '' : 'about '}${counted(cost, 'point')}.`;
  return bestScore - score >= cost ? loss : `${loss} The best move leaves more for later.`;
}

function inPlace(
  { subject: { played }, turn }: TurnProps,
  notation: string,
): MoveInPlace<GameTypes> {
  const state = at(played.states, turn.index);
  return { state, seat: turn.seat, move: unwrap(played.game.readMove(state, notation)) };
}
