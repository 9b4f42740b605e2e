import { ChevronLeft, ChevronRight, RefreshCw } from 'lucide-preact';
import { at } from '../../../core/lists.ts';
import { capitalised } from '../../../core/text.ts';
import type { StripWordsTurn } from '../../../games/strip/words-rules.ts';
import { Button } from '../../parts/button.tsx';
import { WordLine } from '../../parts/word-line.tsx';
import { ExchangeDialog } from '../../rack/exchange-dialog.tsx';
import { ScoreSheet, type SheetEntry } from '../../rack/score-sheet.tsx';
import { WORD_KEYS, WordRack } from '../../rack/word-rack.tsx';
import type { KeyList } from '../../table/fittings.ts';
import { Frame } from '../../table/frame.tsx';
import { HowToPlay } from '../../table/notes.tsx';
import { useKeys } from '../../table/use-keys.ts';
import { numberOf, type Square, Strip, StripSketch } from './strip.tsx';
import { pieceOn, spanOf } from './strip-line.ts';
import { EXCHANGE_KEY, type StripWordsControls } from './words-controls.ts';
import { exchangeText, resultOf, rulesOf, TIP } from './words-wording.ts';
import '../../rack/layout.css';

interface ScreenProps {
  readonly controls: StripWordsControls;
}

const KEYS: KeyList = [...WORD_KEYS, ['< >', 'slide'], [EXCHANGE_KEY, 'exchange']];

export function StripWordsScreen({ controls }: ScreenProps) {
  const { table } = controls;
  const { view } = table;
  useKeys(table, controls.actionOf);
  return (
    <Frame
      table={table}
      class="is-low-stage"
      title="Strip Words"
      subtitle={`Round ${view.round} of ${view.rounds}`}
      overview={<Rounds controls={controls} />}
      prompt={<Prompt controls={controls} />}
      remark={view.round === 1 && TIP}
      tools={<Tools controls={controls} />}
      result={resultOf(view, table.tileSet)}
      notes={<HowToPlay rules={rulesOf(view)} keys={KEYS} />}
    >
      <Stage controls={controls} />
    </Frame>
  );
}

function Rounds({ controls: { table } }: ScreenProps) {
  const { history, rounds, scores, strips } = table.view;
  const entryOf = (turn: StripWordsTurn, index: number): SheetEntry => {
    if (turn.kind === 'exchange') return { deed: capitalised(exchangeText(turn.count)) };
    const { word, square, score } = turn;
    const multipliers = at(strips, Math.floor(index / scores.length));
    const picture = <StripSketch multipliers={multipliers} from={square} length={word.length} />;
    return { word: table.tileSet.spell(word), score, picture };
  };
  return (
    <div class="overview">
      <ScoreSheet table={table} unit="Round" lines={rounds} entries={history.map(entryOf)} />
    </div>
  );
}

function Prompt({ controls: { table, draft, text, score } }: ScreenProps) {
  const prompt = table.prompt('Tap, drag or type a word');
  const { laid, stray } = draft.value;
  const [first] = spanOf(laid);
  return (
    <WordLine word={text} stray={stray?.text} score={score} prompt={prompt}>
      <p class="unseen" aria-live="polite">
        {first !== undefined && `From square ${numberOf(first)}.`}
      </p>
    </WordLine>
  );
}

function Stage({ controls }: ScreenProps) {
  const { table } = controls;
  const hint = table.hint.value;
  const isOff = !table.canMove;
  return (
    <>
      <Strip
        squares={table.showsDraft ? draftSquares(controls) : settledSquares(controls)}
        cursor={controls.draft.value.cursor}
        isNumbered={hint?.move.kind === 'play' && hint.given === hint.steps.length}
        onTap={controls.tapSquare}
        onDrop={controls.drop}
      />
      <WordRack controls={controls} seat={table.viewer ?? table.turn ?? table.names.length - 1}>
        <Button
          look="quiet"
          icon={ChevronLeft}
          isRepeatable
          isOff={isOff}
          onClick={controls.slideLeft}
        >
          <span class="unseen">Slide </span>Left
        </Button>
        <Button
          look="quiet"
          icon={ChevronRight}
          isRepeatable
          isOff={isOff}
          onClick={controls.slideRight}
        >
          <span class="unseen">Slide </span>Right
        </Button>
      </WordRack>
    </>
  );
}

function draftSquares({ table, draft }: StripWordsControls): Square[] {
  return table.view.multipliers.map((multiplier, square) => {
    const piece = pieceOn(draft.value.laid, square);
    return { multiplier, piece, kind: piece?.kind };
  });
}

/** Between the viewer's turns, the strip shows the word that was last laid on it. */
function settledSquares({ table: { view, tileSet } }: StripWordsControls): Square[] {
  const last = view.history.slice((view.round - 1) * view.scores.length).at(-1);
  return view.multipliers.map((multiplier, square) => {
    const tile = last?.kind === 'play' ? last.word[square - last.square] : undefined;
    return { multiplier, kind: tile === undefined ? undefined : at(tileSet.letters, tile) };
  });
}

function Tools({ controls }: ScreenProps) {
  const { table, order, exchanging } = controls;
  const isOff = !table.canMove;
  return (
    <>
      <Button icon={RefreshCw} isOff={isOff} onClick={controls.offerExchange}>
        Exchange
      </Button>
      <Button look="primary" isOff={isOff} onClick={controls.submit}>
        Submit
      </Button>
      {exchanging.value && (
        <ExchangeDialog
          pieces={order.pieces.value}
          chosenAtFirst={exchanging.value}
          onExchange={controls.exchange}
          onClose={() => (exchanging.value = null)}
        />
      )}
    </>
  );
}
