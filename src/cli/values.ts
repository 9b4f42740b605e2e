// The small values that flags and positions are written in.

/** Anything but digits gives NaN, for the option's own check to refuse in its own words. */
export function digits(text: string): number {
  return /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
}

/** `human, Greedy` gives `human` and `greedy`. */
export function names(text: string): string[] {
  return text.split(',').map((name) => name.trim().toLowerCase());
}

/** `3,1,2`, `3 1 2` or `312`. */
export function readMultipliers(text: string): number[] {
  const trimmed = text.trim();
  return trimmed.split(/[\s,]/.test(trimmed) ? /\s*,\s*|\s+/ : '').map(digits);
}
