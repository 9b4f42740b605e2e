import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted, withCommas } from '../../../../core/text.ts';
import { type Grid, writePath } from '../../../../games/grid/grid.ts';
import { totalScore } from '../../../../games/grid/rules.ts';
import type { LaidWord, Showing } from '../../../../games/grid/showing.ts';
import type { GridTypes } from '../../../../games/grid/types.ts';
import type { Lexicon } from '../../../../lexicon/lexicon.ts';
import { maskWord } from '../../../../play/offensive.ts';
import { lastState } from '../../../../play/replay.ts';
import { Button } from '../../../parts/button.tsx';
import { meaningOf } from '../../../parts/word.tsx';
import type { Subject } from '../../../review/game-review.ts';
import { isMasked, MaskNotice } from '../../../review/offensive.tsx';
import { GridPicture } from './picture.tsx';
import { WordPicker } from './word-picker.tsx';

interface WordByWordProps {
  readonly subject: Subject<GridTypes>;
  readonly dealt: Grid;
  readonly showing: Showing;
  /** The game that was played on this grid. */
  readonly own: Showing;
  /** What the game is, in a sentence. */
  readonly summary: string;
  /** The controls that choose the game. */
  readonly children: ComponentChildren;
}

/** One game on its grid: the whole of it, or a word at a time with its meaning. */
export function WordByWord({ subject, dealt, showing, own, summary, children }: WordByWordProps) {
  const { options, tileSet } = lastState(subject.played);
  const { words } = showing;
  const fitsOneGrid = options.afterWord === 'consume';
  // A game that fits on one grid has a step before its first word, which shows it whole.
  const steps: readonly (LaidWord | undefined)[] = fitsOneGrid ? [undefined, ...words] : words;
  const [picked, pick] = useState<LaidWord | undefined>(undefined);
  const place = Math.max(0, steps.indexOf(picked));
  const word = steps[place];
  const step = (by: number) => pick(steps.at((place + by) % steps.length));
  const player = subject.names.length > 1 && word?.seat !== undefined && subject.names[word.seat];
  const formatWord = (each: LaidWord) =>
    isMasked(subject, each) ? maskWord(each.word) : each.word;
  // A masked word's path is not drawn, because it spells the word.
  const masked = isMasked(subject, word);
  const paths = words.flatMap((each) => (isMasked(subject, each) ? [] : [each.path]));

  return (
    <div class="word-by-word">
      <div class="game-choice">
        {children}
        {!fitsOneGrid && word && <p class="aside stepper-note">{summary}</p>}
      </div>
      <GridPicture
        rules={{ tileSet, options }}
        grid={word && !fitsOneGrid ? word.grid : dealt}
        path={masked ? undefined : word?.path}
        game={fitsOneGrid && !masked ? paths : undefined}
      />
      <div class="stepper">
        <Button
          look="icon"
          icon={ChevronLeft}
          isRepeatable
          isOff={words.length === 0}
          onClick={() => step(-1)}
        >
          Previous word
        </Button>
        <div aria-live="polite" aria-atomic="true">
          {word ? (
            <>
              <p class="stepper-word">
                <span lang={tileSet.language}>{formatWord(word)}</span>{' '}
                <b>{withCommas(word.score)}</b> {player && <small>{player}</small>}
                {!masked && <span class="unseen"> along {writePath(dealt.size, word.path)}</span>}
              </p>
              {masked && <MaskNotice subject={subject} />}
              {!masked && subject.lexicon && (
                <Meaning key={word} word={word.word} lexicon={subject.lexicon} />
              )}
            </>
          ) : (
            <>
              <p class="stepper-word">{counted(totalScore(words), 'point')}</p>
              <p class="aside stepper-note">{summary}</p>
            </>
          )}
        </div>
        <Button
          look="icon"
          icon={ChevronRight}
          isRepeatable
          isOff={words.length === 0}
          onClick={() => step(1)}
        >
          Next word
        </Button>
      </div>
      {words.length > 0 && (
        <WordPicker
          key={showing}
          steps={steps}
          found={showing === own ? [] : own.words}
          place={place}
          formatWord={formatWord}
          onPick={pick}
        />
      )}
    </div>
  );
}

function Meaning({ word, lexicon }: { word: string; lexicon: Lexicon }) {
  const [meaning, setMeaning] = useState('');
  useEffect(() => void meaningOf(word, lexicon).then(setMeaning), [word, lexicon]);
  return <p class="aside stepper-note">{meaning}</p>;
}
