import { useEffect, useState } from 'preact/hooks';
import type { ListedMove, Order } from '../../../../games/crossword/move-listing.ts';
import { placementOf } from '../../../../games/crossword/rules.ts';
import { Button } from '../../../parts/button.tsx';
import { type Choices, Segments } from '../../../parts/fields.tsx';
import { Section } from '../../../parts/page.tsx';
import type { Answer } from '../../../review/analyst.ts';
import { Progress } from '../../../review/progress.tsx';
import { think } from '../../../thinking/thinker.ts';
import { FormedWords } from '../review/formed-words.tsx';
import { MoveList } from '../review/move-list.tsx';
import type { Editor } from './editor.ts';
import { rackOf } from './edits.ts';

const ORDERS: Choices<Order> = [
  ['worth', 'By worth'],
  ['score', 'By score'],
];
/** A search waits for a pause in the typing. */
const PAUSE = 150;
const WAITING = { status: 'waiting' } as const;

/** The best moves of the position, which follow it as it changes. */
export function BestMoves({ editor }: { editor: Editor }) {
  const [order, setOrder] = useState<Order>('worth');
  const hasRack = rackOf(editor.setup.value).length > 0;
  const reorder = (chosen: Order) => {
    editor.shown.value = undefined;
    setOrder(chosen);
  };
  return (
    <Section title="Best moves">
      {hasRack ? (
        <>
          <Segments label="Order" isLabelUnseen value={order} choices={ORDERS} onChange={reorder} />
          <Moves key={`${order} ${editor.cgp.value}`} editor={editor} order={order} />
        </>
      ) : (
        <p class="soft">Put tiles on the rack, and their best moves will show here.</p>
      )}
    </Section>
  );
}

/** It is drawn afresh for each position, so it never offers a move from the one before. */
function Moves({ editor, order }: { editor: Editor; order: Order }) {
  const { lexicon, shown } = editor;
  const { position } = editor.setup.value;
  const [answer, setAnswer] = useState<Answer<readonly ListedMove[]>>(WAITING);
  useEffect(() => {
    const search = () =>
      void think(lexicon, (jobs) => jobs.analysePosition(position, order)).then(
        (value) => setAnswer({ status: 'done', value }),
        () => setAnswer({ status: 'failed' }),
      );
    const timer = setTimeout(search, PAUSE);
    return () => clearTimeout(timer);
  }, [lexicon]);

  const moves = answer.value;
  const choose = (move: ListedMove) => (shown.value = move === shown.value ? undefined : move);
  return (
    <div class="best-moves">
      <Progress answer={answer} task="Finding the best moves" />
      {moves?.every(({ move }) => move.kind === 'pass') ? (
        <p>These tiles make no play here.</p>
      ) : (
        moves && (
          <MoveList
            tileSet={lexicon.tileSet}
            moves={moves}
            chosen={shown.value}
            onChoose={choose}
          />
        )
      )}
    </div>
  );
}

/** The words of the move that is shown, and the way to make it. */
export function ShownMove({ editor, move }: { editor: Editor; move: ListedMove }) {
  const placement = placementOf(move.move);
  const { board } = editor.setup.value.position;
  const make = () => {
    editor.make(move);
    // This button is about to go, and the rack is what needs tiles next.
    document.querySelector<HTMLElement>('.editor-rack > button')?.focus({ preventScroll: true });
  };
  return (
    <div class="shown-move">
      <FormedWords lexicon={editor.lexicon} board={board} placement={placement} />
      <Button look="primary" onClick={make}>
        {placement.length > 0 ? 'Put on board' : 'Make this exchange'}
      </Button>
    </div>
  );
}
