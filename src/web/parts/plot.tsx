// What every plot has. It is drawn in percentages, so that it takes any width while its text and
// dots keep their size.

import { range } from '../../core/lists.ts';
import './plot.css';

const LEAST_STEP = 25;
const MOST_STEPS = 6;

/** An upright scale with round ends, which takes in zero and some values. */
export class Scale {
  /** From the lowest. */
  readonly marks: readonly number[];
  readonly #top: number;
  readonly #span: number;

  constructor(values: readonly number[]) {
    const [low, high] = [Math.min(0, ...values), Math.max(LEAST_STEP, ...values)];
    let step = LEAST_STEP;
    while ((high - low) / step > MOST_STEPS) step *= 2;
    const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
    this.marks = range(last - first + 1).map((index) => (first + index) * step);
    this.#top = last * step;
    this.#span = (last - first) * step;
  }

  /** As a percentage, from the top. */
  readonly depthOf = (value: number): number => (100 * (this.#top - value)) / this.#span;
}

/** A line across the plot, with its label. */
export function Rule({ depth, text, isPar }: { depth: number; text: string; isPar?: boolean }) {
  const y = `${depth}%`;
  return (
    <g class={isPar ? 'plot-rule is-par' : 'plot-rule'}>
      <line x2="100%" y1={y} y2={y} />
      <text x="-10" y={y}>
        {text}
      </text>
    </g>
  );
}
