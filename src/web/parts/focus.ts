/** A ref for a heading, which has a screen reader start from it as soon as it appears. */
export function takeFocus(heading: HTMLElement | null): void {
  heading?.focus({ preventScroll: true });
}
