import { Plus, SkipForward } from 'lucide-preact';
import { at } from '../../../core/lists.ts';
import { Button } from '../../parts/button.tsx';
import { WordLine } from '../../parts/word-line.tsx';
import { ScoreSheet } from '../../rack/score-sheet.tsx';
import { handName, SeatsHand } from '../../rack/seats-hand.tsx';
import { StillRow, TileRow } from '../../rack/tile-row.tsx';
import { handOf, WORD_KEYS, WordRack } from '../../rack/word-rack.tsx';
import { Frame } from '../../table/frame.tsx';
import { HowToPlay } from '../../table/notes.tsx';
import { useKeys } from '../../table/use-keys.ts';
import { DRAW_KEY, type DuelControls } from './controls.ts';
import { entryOf, resultOf, rulesOf, subtitleOf, tipOf } from './wording.ts';
import '../../rack/layout.css';
import './screen.css';

interface ScreenProps {
  readonly controls: DuelControls;
}

export function DuelScreen({ controls }: ScreenProps) {
  const { table } = controls;
  const { view } = table;
  const near = table.viewer ?? table.nextHolder ?? 0;
  useKeys(table, controls.actionOf);
  return (
    <Frame
      table={table}
      class="is-low-stage"
      title="Duel"
      subtitle={subtitleOf(view)}
      overview={
        <div class="overview">
          <div class="far-hand">
            <span class="caption" aria-hidden="true">
              {handName(table, 1 - near)}
            </span>
            <SeatsHand {...handOf(table, 1 - near)} />
          </div>
          <ScoreSheet
            table={table}
            unit="Turn"
            lines={view.turns}
            entries={view.history.map(entryOf)}
          />
        </div>
      }
      prompt={<Prompt controls={controls} />}
      remark={view.history.length < view.scores.length && tipOf(view)}
      tools={<Tools controls={controls} />}
      result={resultOf(view)}
      notes={<HowToPlay rules={rulesOf(view)} keys={[...WORD_KEYS, [DRAW_KEY, 'draw']]} />}
    >
      <div class="duel-word">
        <WordTiles controls={controls} />
      </div>
      <WordRack controls={controls} seat={near} />
    </Frame>
  );
}

function Prompt({ controls: { table, draft, word } }: ScreenProps) {
  return (
    <WordLine
      word={table.tileSet.spell(word)}
      stray={draft.value.stray?.text}
      score={table.tileSet.totalPoints(word)}
      prompt={table.prompt(
        table.view.hand.length > 1 ? 'Tap, drag or type a word' : 'Too few tiles for a word',
      )}
    />
  );
}

/** The word being made or, between the viewer's turns, the one just played. */
function WordTiles({ controls }: ScreenProps) {
  const { table } = controls;
  if (table.showsDraft) {
    const moving = { zone: 'word', onDrop: controls.drop };
    return (
      <TileRow label="Your word" pieces={controls.pieces} onTap={controls.tap} moving={moving} />
    );
  }
  const { tileSet, view } = table;
  const last = view.history.at(-1);
  const tiles = (last?.kind === 'play' && tileSet.readWord(last.word)) || [];
  return <StillRow label="Just played" tiles={tiles.map((tile) => at(tileSet.letters, tile))} />;
}

function Tools({ controls }: ScreenProps) {
  const { canMove, view } = controls.table;
  const canDraw = view.bagSize > 0;
  return (
    <>
      <Button icon={canDraw ? Plus : SkipForward} isOff={!canMove} onClick={controls.draw}>
        {canDraw ? 'Draw' : 'Pass'}
      </Button>
      <Button look="primary" isOff={!canMove} onClick={controls.submit}>
        Submit
      </Button>
    </>
  );
}
