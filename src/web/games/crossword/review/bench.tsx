// What the review and the editor are both laid out with.

import type { ComponentChildren } from 'preact';
import './bench.css';

interface BenchProps {
  readonly board: ComponentChildren;
  /** Stays in view with the board. */
  readonly bar: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A board that stays in view, while all that is said about it scrolls by. */
export function Bench({ board, bar, children }: BenchProps) {
  return (
    <div class="bench">
      <div class="bench-board">{board}</div>
      <div class="bench-side">
        <div class="bench-bar">{bar}</div>
        <div class="bench-notes">{children}</div>
      </div>
    </div>
  );
}
