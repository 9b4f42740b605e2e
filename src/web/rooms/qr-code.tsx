import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** The standard asks for this many light squares round the code. */
const QUIET_ZONE = 4;

/** Dark on light in every theme, since not every camera reads the reverse. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, squares } = useMemo(() => {
    const { size, data } = encode(text, { ecc: 'M', border: QUIET_ZONE });
    const drawn = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size, squares: drawn.join('') };
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="white" />
      <path d={squares} fill="black" shape-rendering="crispEdges" />
    </svg>
  );
}
