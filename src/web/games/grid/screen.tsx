import { Delete, Shuffle, SkipForward } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { counted } from '../../../core/text.ts';
import { playAlong } from '../../../games/grid/rules.ts';
import type { GridTypes } from '../../../games/grid/types.ts';
import { Button } from '../../parts/button.tsx';
import { WordLine } from '../../parts/word-line.tsx';
import { Frame } from '../../table/frame.tsx';
import type { Table } from '../../table/table.ts';
import { useKeys } from '../../table/use-keys.ts';
import { Board } from './board.tsx';
import type { GridControls } from './controls.ts';
import { fallsAfter } from './falls.ts';
import { GridNotes } from './notes.tsx';
import { ParMeter } from './par-meter.tsx';
import { useOnlyRareWords } from './use-rare-words.ts';
import { resultOf, subtitleOf, tipOf, titleOf } from './wording.ts';

interface ScreenProps {
  readonly table: Table<GridTypes>;
  readonly controls: GridControls;
}

export function GridScreen({ table, controls }: ScreenProps) {
  const { view } = table;
  const isAlone = view.scores.length === 1;
  const warning = `You have ${counted(at(view.scores, 0), 'point')}, and there are still words to find.`;
  useKeys(table, controls.actionOf);
  return (
    <Frame
      table={table}
      title={titleOf(view)}
      subtitle={subtitleOf(view)}
      progress={view.par > 0 && <ParMeter view={view} />}
      prompt={<Prompt table={table} controls={controls} />}
      remark={view.plays.length === 0 && tipOf(view)}
      tools={<Tools table={table} controls={controls} />}
      earlyFinish={isAlone ? { warning, onFinish: controls.pass } : undefined}
      result={resultOf(view)}
      notes={<GridNotes table={table} />}
    >
      <Stage table={table} controls={controls} />
    </Frame>
  );
}

function Stage({ table, controls }: ScreenProps) {
  const { grid, options, plays, round } = table.view;
  const turn = table.lastTurn.value;
  const last = plays.at(-1);
  const justPlayed = turn?.word !== undefined && last?.round === round ? last : undefined;
  const isFalling = options.afterWord === 'refill';
  // It follows the turn, because in a race the view is replaced when the server confirms a word.
  const falls = useMemo(
    () => (justPlayed && isFalling ? fallsAfter(grid.size, justPlayed.path) : []),
    [turn],
  );
  const hinted = table.hint.value?.move;
  return (
    <Board
      rules={{ tileSet: table.tileSet, options }}
      grid={grid}
      path={controls.draft.value.path}
      trace={justPlayed?.seat === table.viewer || isFalling ? undefined : justPlayed?.path}
      hinted={hinted?.kind === 'play' ? hinted.path[0] : undefined}
      falls={falls}
      onChoose={controls.choose}
      onDragTo={controls.dragTo}
      onDragEnd={controls.endDrag}
    />
  );
}

function Prompt({ table, controls }: ScreenProps) {
  const { path, stray, choices = [] } = controls.draft.value;
  const { word, score } = playAlong(table.tileSet, table.view, path);
  const isBarren = useOnlyRareWords(table) && table.canMove && !table.isSending;
  if (isBarren && path.length === 0 && !stray) {
    return (
      <div class="word-line">
        <p class="soft" role="alert">
          Only rare words are left.
        </p>
        <Button look="quiet" onClick={controls.pass}>
          {table.names.length > 1 ? 'Pass now' : 'Finish here'}
        </Button>
      </div>
    );
  }
  return (
    <WordLine
      word={word}
      stray={stray?.text}
      score={score}
      prompt={table.prompt('Tap, drag or type a word')}
    >
      {choices.length > 1 && (
        <Button look="quiet" icon={Shuffle} isRepeatable onClick={controls.switchPath}>
          <span aria-live="polite" aria-atomic="true">
            <span class="unseen">Switch path: </span>
            {choices.indexOf(path) + 1} of {choices.length}
          </span>
        </Button>
      )}
    </WordLine>
  );
}

function Tools({ table, controls }: ScreenProps) {
  const isOff = !table.canMove;
  const { path, stray } = controls.draft.value;
  const canPass = table.names.length > 1 && path.length === 0 && !stray;
  return (
    <>
      <Button icon={Delete} isOff={isOff} onClick={controls.clear}>
        Clear
      </Button>
      {table.names.length > 1 && (
        <Button icon={SkipForward} isOff={isOff || !canPass} onClick={controls.pass}>
          Pass
        </Button>
      )}
      <Button look="primary" isOff={isOff} onClick={controls.submit}>
        Submit
      </Button>
    </>
  );
}
