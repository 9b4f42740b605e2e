import { capitalised } from '../../../../core/text.ts';
import { isCoordinate } from '../../../../games/crossword/coordinates.ts';

/** A move as text. A blank's letter is underlined, since a small l looks like a capital I. */
export function Notation({ text }: { text: string }) {
  if (!isCoordinate(text.split(' ')[0] ?? '')) return <>{capitalised(text)}</>;
  const parts = text.split(/(\p{Ll})/u);
  return <>{parts.map((part, index) => (index % 2 === 0 ? part : <u key={index}>{part}</u>))}</>;
}
