const LONGEST_QUOTE = 40;

/** ALM, LRM and RLM: invisible characters that act as a letter of one direction. */
const DIRECTION_MARK = /[\u061C\u200E\u200F]/g;
/** Embeddings and isolates, which phones put around a name when it is copied. */
const DIRECTION_SCOPE = /[\u202A-\u202C\u2066-\u2069]/g;
const UNSAFE_CONTROL = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;
/** RLM, and the Unicode blocks of the right-to-left scripts. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\u200F\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/** Removes direction marks, and replaces terminal and bidirectional controls with U+FFFD. */
export function printable(text: string): string {
  return text.replace(DIRECTION_MARK, '').replace(UNSAFE_CONTROL, '\uFFFD');
}

/** Returns a player's `name` on one line, with its direction marks but no embedding or isolate. */
export function normalizeName(name: string): string {
  return name.toWellFormed().replace(DIRECTION_SCOPE, '').replace(/\s+/g, ' ').trim();
}

/** As `normalizeName`, and replaces control characters and direction overrides with U+FFFD. */
export function sanitizeName(name: string): string {
  return normalizeName(name).replace(UNSAFE_CONTROL, '\uFFFD');
}

/**
 * Returns `name` for display within other text. A right-to-left name is wrapped in FSI and PDI,
 * because it would otherwise reorder the scores and punctuation next to it.
 */
export function isolateName(name: string): string {
  const sanitized = sanitizeName(name);
  return RIGHT_TO_LEFT.test(sanitized) ? `\u2068${sanitized}\u2069` : sanitized;
}

/** Text with its accents composed. Unicode allows 30 in a row, and more take the square of their number. */
export function composed(text: string): string {
  return text.replace(/(\p{M}{30})\p{M}+/gu, '$1').normalize();
}

/** Someone's own text, made safe and short enough to stand in a message. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${printable(shown.toWellFormed())}"`;
}

/** `1 point`, `2,000 points`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${withCommas(count)} ${count === 1 ? noun : plural}`;
}

/** `sprint` gives `Sprint`. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Groups digits without `Intl`, whose first use costs more than loading the lexicon. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `410–385`, or `87 to -21`, where a dash would run into a minus sign. */
export function scoreLine(scores: readonly number[]): string {
  return scores.map(withCommas).join(scores.some((score) => score < 0) ? ' to ' : '–');
}

/** `1:05`, rounded up so that a running clock never shows `0:00`. */
export function minutesAndSeconds(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** The day where the player is, as `2027-01-31`. */
export function localDate(time: Date): string {
  return `${time.getFullYear()}-${twoDigits(time.getMonth() + 1)}-${twoDigits(time.getDate())}`;
}

function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}
