import type { Path } from '../../../games/grid/grid.ts';
import { centreOf } from './stroke.ts';

interface PathProps {
  readonly size: number;
  readonly path: Path;
}

/** The selection. Each link is its own element, so that only a new one is seen to be drawn. */
export function PathLine({ size, path }: PathProps) {
  const centres = path.map((cell) => centreOf(size, cell));
  return (
    <svg class="board-path" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {centres.slice(1).map(({ x, y }, index) => (
        <line
          key={`${x},${y}`}
          x1={centres[index]?.x}
          y1={centres[index]?.y}
          x2={x}
          y2={y}
          pathLength={1}
        />
      ))}
    </svg>
  );
}

/** A word that has been played, drawn from its start to its end. */
export function Trace({ size, path }: PathProps) {
  const points = path.map((cell) => centreOf(size, cell)).map(({ x, y }) => `${x},${y}`);
  return (
    <svg class="board-path is-trace" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <polyline points={points.join(' ')} pathLength={1} />
    </svg>
  );
}
