import { ArrowDownToLine, ShoppingBag, ZoomIn, ZoomOut } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { counted } from '../../../core/text.ts';
import type { Placement } from '../../../games/crossword/board.ts';
import type { CrosswordView } from '../../../games/crossword/types.ts';
import { Button } from '../../parts/button.tsx';
import { Section } from '../../parts/page.tsx';
import { startDrag } from '../../rack/drag.ts';
import { Rack, SHUFFLE_KEY } from '../../rack/rack.tsx';
import { ScoreSheet } from '../../rack/score-sheet.tsx';
import { IdleRack } from '../../rack/seats-hand.tsx';
import type { KeyList } from '../../table/fittings.ts';
import { Frame } from '../../table/frame.tsx';
import { HowToPlay } from '../../table/notes.tsx';
import { useKeys } from '../../table/use-keys.ts';
import { Board } from './board.tsx';
import type { CrosswordControls } from './controls.ts';
import { placementOf } from './draft.ts';
import { kindOf } from './kinds.ts';
import { LetterDialog } from './letter-dialog.tsx';
import { Preview } from './preview.tsx';
import { Tools } from './tools.tsx';
import { UnseenDialog } from './unseen-dialog.tsx';
import { entriesOf, resultOf, rulesOf, TIP } from './wording.ts';
import './screen.css';

const KEYS: KeyList = [
  ['Arrows', 'move'],
  ['Space', 'across or down'],
  ['Enter', 'submit'],
  ['Backspace', 'step back'],
  ['Shift A', 'blank as A'],
  ['Esc', 'recall'],
  [SHUFFLE_KEY, 'shuffle'],
];

interface ScreenProps {
  readonly controls: CrosswordControls;
}

export function CrosswordScreen({ controls }: ScreenProps) {
  const { table } = controls;
  const { view } = table;
  useKeys(table, controls.actionOf, controls.hasRack && table.isLive);
  return (
    <Frame
      table={table}
      class="is-crossword"
      title="Crossword"
      subtitle={`${counted(view.bagSize, 'tile')} in the bag`}
      prompt={<Preview controls={controls} />}
      remark={view.history.length === 0 && TIP}
      tools={<Tools controls={controls} />}
      result={resultOf(table.tileSet, view, table.names)}
      notes={<Notes controls={controls} />}
    >
      <Stage controls={controls} />
    </Frame>
  );
}

function Stage({ controls }: ScreenProps) {
  const { table, draft, askingLetter } = controls;
  const { tileSet, view } = table;
  const [isZoomed, zoom] = useState(false);
  const [isCounting, count] = useState(false);
  const hinted = table.hint.value?.move;
  const marked = [
    ...(hinted?.kind === 'play' ? hinted.placement.slice(0, 1) : []),
    ...latestTiles(view),
  ];
  return (
    <>
      <Board
        tileSet={tileSet}
        board={view.board}
        pending={placementOf(draft.value)}
        marked={marked.map(({ square }) => square)}
        cursor={draft.value.cursor}
        isZoomed={isZoomed && controls.hasRack}
        onTap={controls.tapSquare}
        onPoint={controls.point}
        onPress={(square, press) => {
          const piece = controls.pieceOn(square);
          if (piece) startDrag(press, (place) => controls.drop(piece, place));
        }}
      />
      {controls.hasRack ? (
        <Rack
          order={controls.order}
          stateOf={controls.stateOf}
          onTap={controls.tapPiece}
          onDrop={controls.drop}
        >
          <Button look="quiet" icon={isZoomed ? ZoomOut : ZoomIn} onClick={() => zoom(!isZoomed)}>
            {isZoomed ? 'Whole' : 'Zoom'}
          </Button>
          <Button look="quiet" icon={ShoppingBag} onClick={() => count(true)}>
            Bag {view.bagSize}
          </Button>
          <Button look="quiet" icon={ArrowDownToLine} onClick={controls.recall}>
            Recall
          </Button>
        </Rack>
      ) : (
        <MoversRack controls={controls} />
      )}
      {isCounting && <UnseenDialog tileSet={tileSet} view={view} onClose={() => count(false)} />}
      {askingLetter.value && (
        <LetterDialog
          tileSet={tileSet}
          onChoose={askingLetter.value}
          onClose={() => (askingLetter.value = null)}
        />
      )}
    </>
  );
}

/** The tiles that have come on to the board since the viewer's last turn, or else in the last turn. */
function latestTiles({ history, seat, board }: CrosswordView): Placement {
  const own = history.findLastIndex((event) => event.seat === seat);
  const from = seat === null ? history.length - 1 : Math.min(own + 1, history.length - 1);
  const placed = history
    .slice(Math.max(from, 0))
    .flatMap((event) => (event.kind === 'play' ? event.placement : []));
  return placed.filter(({ square }) => board[square]);
}

/** The rack of the seat to move, while nobody here may touch it. Only a watcher sees its letters. */
function MoversRack({ controls: { table } }: ScreenProps) {
  const seat = table.turn;
  if (seat === null) return null;
  const open = table.openViewOf(seat)?.rack.map((tile) => kindOf(table.tileSet, tile));
  return <IdleRack table={table} seat={seat} tiles={open ?? at(table.view.rackSizes, seat)} />;
}

function Notes({ controls: { table } }: ScreenProps) {
  const { view, names } = table;
  const entries = entriesOf(table.tileSet, view);
  const turns = entries.length + (table.isOver ? 0 : 1);
  return (
    <>
      <Section title="Moves">
        <ScoreSheet
          table={table}
          unit="Turn"
          lines={Math.ceil(turns / names.length)}
          entries={entries}
        />
      </Section>
      <HowToPlay rules={rulesOf(view)} keys={KEYS} />
    </>
  );
}
