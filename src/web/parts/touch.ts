/**
 * For `touchmove` on whatever is dragged. Chromium would otherwise take a quick drag for a fling,
 * whatever the `touch-action`, and spend the next tap on stopping it.
 */
export function preventFling(move: TouchEvent): void {
  if (move.cancelable) move.preventDefault();
}
