import { Eye, Lightbulb, Pause, Play, StepForward, Undo2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { Button } from '../../parts/button.tsx';
import { takeFocus } from '../../parts/focus.ts';
import { type Message, MessageLine } from '../../parts/message-line.tsx';
import type { GameParts } from '../fittings.ts';
import type { LocalTable } from './table.ts';
import './tools.css';

const SPEEDS = [1, 2, 4, 0.5];

interface ToolsProps {
  readonly table: LocalTable;
  readonly game: GameParts;
}

/** Below the stage while a game goes on: what has just happened, and what can be done. */
export function Tools({ table, game: { remark, tools } }: ToolsProps) {
  const hint = table.hint.value;
  const hinted = useMemo(
    (): Message | null => hint && { kind: 'news', text: at(hint.steps, hint.given - 1) },
    [hint],
  );
  return (
    <>
      <MessageLine message={table.message.value ?? hinted}>
        {!table.isWatched && remark}
      </MessageLine>
      {table.isWatched ? (
        <WatchTools table={table} />
      ) : table.nextHolder === null ? (
        <PlayTools table={table} tools={tools} />
      ) : (
        <HandOver key={table.nextHolder} table={table} name={at(table.names, table.nextHolder)} />
      )}
    </>
  );
}

function PlayTools({ table, tools }: { table: LocalTable; tools: ComponentChildren }) {
  return (
    <div class="tool-row">
      <Button icon={Undo2} isOff={table.isPaused.value} onClick={table.undo}>
        Undo
      </Button>
      <Button
        icon={Lightbulb}
        isRepeatable
        isOff={!table.canMove}
        onClick={() => void table.askHint()}
      >
        Hint
      </Button>
      {tools}
    </div>
  );
}

function WatchTools({ table }: { table: LocalTable }) {
  const { isPaused, speed } = table;
  const nextSpeed = at(SPEEDS, (SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length);
  return (
    <div class="tool-row">
      <Button isRepeatable onClick={() => (speed.value = nextSpeed)}>
        Speed {speed.value}×
      </Button>
      <Button icon={StepForward} isRepeatable onClick={table.step}>
        Step
      </Button>
      <Button
        look="primary"
        icon={isPaused.value ? Play : Pause}
        onClick={isPaused.value ? table.resume : table.pause}
      >
        {isPaused.value ? 'Resume' : 'Pause'}
      </Button>
    </div>
  );
}

/** The button does not take the focus, lest the Enter that ended one turn show the next hand. */
function HandOver({ table, name }: { table: LocalTable; name: string }) {
  return (
    <div class="hand-over">
      <h2 ref={takeFocus} tabIndex={-1}>
        Pass to {name}
      </h2>
      <Button look="primary" icon={Eye} onClick={table.takeDevice}>
        Show tiles
      </Button>
    </div>
  );
}
