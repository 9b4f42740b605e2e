import { Check } from 'lucide-preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { withCommas } from '../../../../core/text.ts';
import type { LaidWord } from '../../../../games/grid/showing.ts';
import { Button } from '../../../parts/button.tsx';
import '../../../parts/fields.css';

interface PickerProps {
  /** A step with no word stands for them all. */
  readonly steps: readonly (LaidWord | undefined)[];
  /** Words to tick. */
  readonly found: readonly LaidWord[];
  /** That of the step picked. */
  readonly place: number;
  readonly formatWord: (word: LaidWord) => string;
  readonly onPick: (word: LaidWord | undefined) => void;
}

/** A Hunt may have thousands of words, which are listed so many at a time. */
const WORDS_AT_ONCE = 60;
/** A longer list scrolls by itself, so that the grid stays in view. */
const MOST_UNSCROLLED = 16;

/** The words are radio buttons, so that they are one tab stop and the arrow keys step through. */
export function WordPicker({ steps, found, place, formatWord, onPick }: PickerProps) {
  const name = useId();
  const [most, setMost] = useState(WORDS_AT_ONCE);
  const picker = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (picker.current) revealPicked(picker.current);
  }, [place]);

  const listed = [...steps.entries()].filter(([index]) => index < most || index === place);
  return (
    <div class={`word-picker ${steps.length > MOST_UNSCROLLED ? 'is-long' : ''}`} ref={picker}>
      <div class="word-list" role="radiogroup" aria-label="Word to show">
        {listed.map(([index, step]) => (
          <label key={index} class="word-chip">
            <input
              type="radio"
              class="covering-radio"
              name={name}
              checked={index === place}
              onChange={() => onPick(step)}
            />
            {step ? formatWord(step) : 'All'} {step && <b>{withCommas(step.score)}</b>}
            {found.some(({ word }) => word === step?.word) && (
              <>
                <Check />
                <span class="unseen">(played)</span>
              </>
            )}
          </label>
        ))}
      </div>
      {steps.length > most && (
        <Button look="quiet" onClick={() => setMost(most + WORDS_AT_ONCE)}>
          Show more ({withCommas(steps.length - most)} left)
        </Button>
      )}
    </div>
  );
}

/** Unlike `scrollIntoView`, this leaves the page, and so the grid, where it is. */
function revealPicked(picker: HTMLElement): void {
  const chip = picker.querySelector<HTMLElement>('label:has(:checked)');
  if (!chip) return;
  const top = chip.offsetTop - picker.scrollTop;
  const isInView = top >= 0 && top + chip.offsetHeight <= picker.clientHeight;
  if (!isInView) picker.scrollTop = chip.offsetTop - chip.offsetHeight;
}
