import type { ComponentChildren } from 'preact';
import { counted } from '../../core/text.ts';
import './word-line.css';

interface WordLineProps {
  readonly word: string;
  /** Typed after the word, but not to be had. */
  readonly stray?: string;
  readonly score: number;
  /** Shown until there is a word. */
  readonly prompt: string;
  /** Follows the score. */
  readonly children?: ComponentChildren;
}

/** The word being made, and what it would score. */
export function WordLine({ word, stray = '', score, prompt, children }: WordLineProps) {
  const length = word.length + stray.length;
  return (
    <div class="word-line">
      {length === 0 && <p class="soft">{prompt}</p>}
      <p class="word" style={{ '--length': length }} aria-live="polite" aria-atomic="true">
        <span class="word-letters">
          {word}
          {stray && <s>{stray}</s>}
        </span>
        {word !== '' && !stray && (
          <span class="word-score" role="img" aria-label={counted(score, 'point')}>
            {score}
          </span>
        )}
      </p>
      {children}
    </div>
  );
}
