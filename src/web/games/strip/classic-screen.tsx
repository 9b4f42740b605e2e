import { Delete } from 'lucide-preact';
import { counted } from '../../../core/text.ts';
import { bestArrangement } from '../../../games/strip/classic-solver.ts';
import type { StripClassicView } from '../../../games/strip/classic-types.ts';
import { Button } from '../../parts/button.tsx';
import { WordLine } from '../../parts/word-line.tsx';
import { RACK_KEYS, Rack, SHUFFLE_KEY } from '../../rack/rack.tsx';
import type { KeyList, ResultText } from '../../table/fittings.ts';
import { Frame } from '../../table/frame.tsx';
import { HowToPlay } from '../../table/notes.tsx';
import { isLetter, type KeyMap, useKeys } from '../../table/use-keys.ts';
import { type ClassicControls, kindOf } from './classic-controls.ts';
import { Strip } from './strip.tsx';
import { Tally } from './tally.tsx';
import '../../rack/layout.css';

interface ScreenProps {
  readonly controls: ClassicControls;
}

const RULES = [
  'Place your tiles one at a time. Each square multiplies the points of its tile, and the letters need not spell anything. The bars show what each square has scored, out of the most that it can.',
  'Points are dealt at random, so two g’s may differ. The one that was dealt first is played first, and until then the other has a dashed edge.',
];
const KEYS: KeyList = [['Enter', 'place'], ['Esc', 'clear'], ...RACK_KEYS];

export function ClassicScreen({ controls }: ScreenProps) {
  const { table } = controls;
  const { view } = table;
  const { piece, square } = controls.choice.value;
  const best = bestArrangement({ multipliers: view.multipliers, hand: view.dealt }).score;
  const warning = `You have ${counted(view.score, 'point')}, and there are still tiles to place.`;
  const hint = table.hint.value;
  useKeys(table, keysOf(controls));
  return (
    <Frame
      table={table}
      class="is-low-stage strip-classic"
      title="Strip Classic"
      subtitle={`Perfect is ${best}`}
      overview={<Tally view={view} />}
      prompt={
        <WordLine
          word={piece?.kind.face ?? ''}
          score={piece?.kind.points ?? 0}
          prompt="Tap, drag or type a letter"
        />
      }
      remark={remarkOf(controls)}
      tools={<Tools controls={controls} />}
      earlyFinish={{ warning, onFinish: controls.finish }}
      result={resultOf(view, best)}
      notes={<HowToPlay rules={RULES} keys={KEYS} />}
    >
      <Strip
        squares={view.multipliers.map((multiplier, index) => {
          const slot = view.squares[index];
          return { multiplier, kind: slot ? kindOf(slot) : undefined };
        })}
        cursor={square}
        isNumbered={piece !== undefined && hint !== null && hint.given === hint.steps.length}
        onTap={controls.tapSquare}
        onDrop={controls.drop}
      />
      <Rack
        order={controls.order}
        stateOf={controls.stateOf}
        onTap={controls.tapTile}
        onDrop={controls.drop}
      >
        <Button look="quiet" icon={Delete} onClick={controls.clear}>
          Clear
        </Button>
      </Rack>
    </Frame>
  );
}

/** Only a hint leaves a whole move waiting to be made. */
function Tools({ controls }: ScreenProps) {
  const { piece, square } = controls.choice.value;
  if (!piece || square === undefined) return null;
  return (
    <Button look="primary" onClick={() => controls.tapSquare(square)}>
      Place
    </Button>
  );
}

/** A letter takes up its tile and moves to the strip, where Enter presses the square in focus. */
function keysOf(controls: ClassicControls): KeyMap {
  return (key) => {
    const { piece, square } = controls.choice.value;
    if (key === 'Escape' || key === 'Backspace') return controls.clear;
    if (key === SHUFFLE_KEY) return controls.order.shuffle;
    if (key === 'Enter' && piece && square !== undefined) return () => controls.tapSquare(square);
    return isLetter(key) ? () => controls.type(key) && focusEmptySquare() : null;
  };
}

function focusEmptySquare(): void {
  const empty = (state: string) => document.querySelector<HTMLElement>(`.strip .is-empty${state}`);
  (empty(':focus') ?? empty(''))?.focus();
}

function remarkOf({ choice, table }: ClassicControls): string {
  const { piece, square } = choice.value;
  if (piece) return 'Now choose its square.';
  if (square !== undefined) return 'Now choose a tile for that square.';
  const isBegun = table.view.squares.some(Boolean);
  return isBegun ? '' : 'Put the most points on the highest multipliers. No word is needed.';
}

function resultOf({ score, hasQuit, squares }: StripClassicView, best: number): ResultText {
  const filled = squares.includes(null) ? 'Every tile placed' : 'The strip is full';
  return {
    ending: hasQuit ? 'Game finished' : filled,
    detail:
      score === best
        ? 'Perfect: no arrangement scores more.'
        : `The best arrangement scores ${best}.`,
  };
}
