import type { ReadonlySignal } from '@preact/signals';
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../core/lists.ts';
import { counted } from '../../../../core/text.ts';
import type { CrosswordTurn } from '../../../../games/crossword/analysis.ts';
import type { ListedMove } from '../../../../games/crossword/move-listing.ts';
import { placementOf } from '../../../../games/crossword/rules.ts';
import { accountFor, ledgerOf } from '../../../../play/ledger.ts';
import { maskTurn } from '../../../../play/review.ts';
import { Button } from '../../../parts/button.tsx';
import { Section } from '../../../parts/page.tsx';
import type { Answer } from '../../../review/analyst.ts';
import type { SharedParts, Subject } from '../../../review/game-review.ts';
import { isMasked, MaskNotice } from '../../../review/offensive.tsx';
import { Progress } from '../../../review/progress.tsx';
import { StillBoard } from '../board.tsx';
import type { Depth, TurnAnalysis } from './analysed.ts';
import { Bench } from './bench.tsx';
import { ScoreChart } from './chart.tsx';
import { FormedWords } from './formed-words.tsx';
import { MoveList } from './move-list.tsx';
import { Notation } from './notation.tsx';
import { useAddress, usePageKeys } from './page-hooks.ts';
import { TurnList } from './turn-list.tsx';
import { TurnNotes, WaysFromTurn } from './turn-notes.tsx';
import { deedOf } from './wording.ts';
import './turn-by-turn.css';

interface TurnByTurnProps {
  readonly subject: Subject;
  readonly shared: SharedParts;
  /** One or more. */
  readonly turns: readonly CrosswordTurn[];
  readonly answers: Record<Depth, ReadonlySignal<Answer<readonly TurnAnalysis[]>>>;
}

/** By key, how many turns on it goes. */
const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};
const TURN_IN_LINK = /\?turn=(\d+)$/;
const WORTH = 'A move’s worth is its score, and an estimate for the tiles that it keeps.';

/** The game a turn at a time: the board, the move made, and the moves that there were. */
export function TurnByTurn({ subject, shared, turns, answers }: TurnByTurnProps) {
  const { names, lexicon, played } = subject;
  const { tileSet } = played.record;
  const { place, goTo } = useTurn(turns.length);
  const [picked, pick] = useState<string>();
  const keyOf = ({ notation }: ListedMove) => `${place} ${notation}`;
  const judged = answers.judged.value;
  const analyses = (judged.value ?? answers.ranked.value.value)?.map((each) =>
    maskAnalysis(subject, each),
  );
  const [turn, analysis] = [at(turns, place), analyses?.[place]];
  const moves = analysis?.moves ?? [];
  const chosen = moves.find((move) => keyOf(move) === picked) ?? moves.find(({ isMade }) => isMade);
  const other = chosen?.isMade ? undefined : chosen;
  const { board } = turn.view;
  const placement = placementOf((other ?? turn).move);
  const shown = other?.notation ?? deedOf(tileSet, turn);
  const score = other?.score ?? (turn.move.kind === 'play' ? turn.events[0]?.score : 0);

  const bar = (
    <div class="turn-stepper">
      <Button
        look="icon"
        icon={ChevronLeft}
        isRepeatable
        isOff={place === 0}
        onClick={() => goTo(place - 1)}
      >
        Previous turn
      </Button>
      <p aria-live="polite" aria-atomic="true">
        <small class="soft">
          Turn {place + 1} of {turns.length} · {other ? 'Not played' : at(names, turn.seat)}
        </small>{' '}
        <Notation text={shown} /> {placement.length > 0 && <b>{score}</b>}
      </p>
      <Button
        look="icon"
        icon={ChevronRight}
        isRepeatable
        isOff={place === turns.length - 1}
        onClick={() => goTo(place + 1)}
      >
        Next turn
      </Button>
    </div>
  );
  const label = `The board at turn ${place + 1}, with ${shown}`;
  return (
    <Bench
      board={<StillBoard label={label} tileSet={tileSet} board={board} pending={placement} />}
      bar={bar}
    >
      {shared.warnings}
      <TurnNotes subject={subject} turn={turn} analysis={analysis}>
        <Progress answer={judged} task="Weighing each turn" />
        {analysis?.verdict?.masked && <MaskNotice subject={subject} />}
      </TurnNotes>
      {lexicon && <FormedWords lexicon={lexicon} board={board} placement={placement} />}
      {moves.length > 0 && (
        <MoveList
          tileSet={tileSet}
          moves={moves}
          chosen={chosen}
          onChoose={(move) => pick(keyOf(move))}
        />
      )}
      {moves.length > 0 && <small class="soft">{WORTH}</small>}
      <WaysFromTurn subject={subject} turn={turn} />
      {shared.result}
      <Section title="Scores">
        <ScoreChart
          names={names}
          totals={turns.map(({ scores }) => scores)}
          place={place}
          onPick={goTo}
        />
      </Section>
      <Section title="Every turn">
        {judged.value && <p>{accountOf(subject, judged.value)}</p>}
        <TurnList {...{ tileSet, names, turns, analyses, place }} onPick={goTo} />
      </Section>
    </Bench>
  );
}

/** Masks an offensive best move and removes it from the ranked moves, unless it has been revealed. */
function maskAnalysis(subject: Subject, analysis: TurnAnalysis): TurnAnalysis {
  const { verdict, moves } = analysis;
  if (!verdict || !isMasked(subject, verdict)) return analysis;
  return { verdict: maskTurn(verdict), moves: moves.filter(({ offensive }) => !offensive) };
}

/** The turn that is shown. The address holds it, and keys step through the others. */
function useTurn(count: number) {
  const within = (place: number) => Math.min(Math.max(place, 0), count - 1);
  const [{ page, place }, setShown] = useState(() => ({
    page: location.hash.replace(/\?.*/s, ''),
    place: within(Number(TURN_IN_LINK.exec(location.hash)?.[1] ?? 1) - 1),
  }));
  const goTo = (to: number) => setShown({ page, place: within(to) });
  useAddress(place === 0 ? page : `${page}?turn=${place + 1}`);
  usePageKeys(({ key, altKey, ctrlKey, metaKey }) => {
    const step = altKey || ctrlKey || metaKey ? undefined : STEPS[key];
    if (step === undefined) return false;
    setShown((shown) => ({ page, place: within(shown.place + step) }));
    document.querySelector('.bench-board')?.scrollIntoView({ block: 'nearest' });
    return true;
  });
  return { place, goTo };
}

function accountOf({ played, names }: Subject, analyses: readonly TurnAnalysis[]): string {
  const ledger = ledgerOf(
    played,
    analyses.flatMap(({ verdict }) => verdict ?? []),
  );
  const turnsBy = (seat: number) => ledger.filter((turn) => turn.seat === seat);
  const accounts = names.map((name, seat) => accountFor(name, turnsBy(seat)));
  const unjudged = analyses.filter(({ verdict }) => verdict?.unjudged).length;
  if (unjudged > 0) accounts.push(`${counted(unjudged, 'turn')} could not be judged.`);
  return accounts.join(' ');
}
