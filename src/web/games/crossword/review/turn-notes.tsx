import { Microscope } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { counted, printable } from '../../../../core/text.ts';
import type { CrosswordTurn } from '../../../../games/crossword/analysis.ts';
import { positionOfView } from '../../../../games/crossword/position-view.ts';
import type { TileSet } from '../../../../tiles/tile-set.ts';
import { LinkButton } from '../../../parts/button.tsx';
import { StillRow } from '../../../rack/tile-row.tsx';
import type { Subject } from '../../../review/game-review.ts';
import { Retry } from '../../../review/retry.tsx';
import { createAnalysisLink } from '../analysis-link.ts';
import { kindOf } from '../kinds.ts';
import type { TurnAnalysis } from './analysed.ts';
import { judgementOf, sequelOf } from './wording.ts';

interface TurnProps {
  readonly subject: Subject;
  readonly turn: CrosswordTurn;
}

interface TurnNotesProps extends TurnProps {
  readonly analysis: TurnAnalysis | undefined;
  /** Holds the judgement's place until that is known. */
  readonly children: ComponentChildren;
}

/** The rack, how the move is judged, what came of it, and what an annotator said. */
export function TurnNotes({ subject, turn, analysis, children }: TurnNotesProps) {
  const { tileSet } = subject.played.record;
  const { view, events, isRackKnown } = turn;
  const sentences = [
    isRackKnown ? analysis && judgementOf(turn, analysis) : unknownRack(turn),
    ...events.map((event) => sequelOf(tileSet, subject.names, event)),
  ];
  const notes = events.flatMap(({ note }) => note?.split('\n').map(printable).join('\n') ?? []);
  return (
    <>
      <HeldRack tileSet={tileSet} view={view} />
      <div class="turn-judgement">
        <p role="status">{sentences.filter(Boolean).join(' ')}</p>
        {children}
      </div>
      {notes.map((note, index) => (
        <p key={index} class="card annotation">
          <span class="caption">Note</span> {note}
        </p>
      ))}
    </>
  );
}

function HeldRack({ tileSet, view }: { tileSet: TileSet; view: CrosswordTurn['view'] }) {
  return (
    <div class="held-rack">
      <div>
        <StillRow label="Rack" tiles={view.rack.map((tile) => kindOf(tileSet, tile))} />
      </div>
      <small class="soft">
        <b>{view.bagSize}</b> in the bag
      </small>
    </div>
  );
}

function unknownRack({ seat, view: { rack, rackSizes } }: CrosswordTurn): string {
  const known =
    rack.length > 0 && rack.length < (rackSizes[seat] ?? 0)
      ? `The rack is not known beyond ${counted(rack.length, 'tile')}`
      : 'The rack is not known';
  return `${known}, so this turn is not judged.`;
}

export function WaysFromTurn({ subject, turn }: TurnProps) {
  const { record } = subject.played;
  const lexiconName = subject.lexicon?.name ?? record.lexicon;
  const link = createAnalysisLink(record.tileSet, positionOfView(turn.view), lexiconName);
  return (
    <div class="button-row">
      <Retry subject={subject} index={turn.index}>
        Try again from here
      </Retry>
      <LinkButton icon={Microscope} href={link}>
        Analyse this position
      </LinkButton>
    </div>
  );
}
