import { ChevronLeft, ChevronRight } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { withCommas } from '../../core/text.ts';
import { linkTo } from '../app/route.ts';
import { Button } from '../parts/button.tsx';
import { shortDate } from '../parts/dates.ts';
import { Row } from '../parts/rows.tsx';
import type { GameLine } from './gather.ts';

const PAGE_SIZE = 10;

interface GameListProps {
  readonly games: readonly GameLine[];
  /** Where they are kept, if not among the finished games. */
  readonly shelf?: 'best';
}

/** Games a page at a time, each a link to its review. The buttons lead, so that they stay put. */
export function GameList({ games, shelf }: GameListProps) {
  const [first, setFirst] = useState(0);
  const shown = games.slice(first, first + PAGE_SIZE);
  const end = first + shown.length;
  const turn = (pages: number) => () => setFirst(first + pages * PAGE_SIZE);
  return (
    <>
      {games.length > PAGE_SIZE && (
        <div class="pager">
          <Button
            look="icon"
            icon={ChevronLeft}
            isRepeatable
            isOff={first === 0}
            onClick={turn(-1)}
          >
            Previous page
          </Button>
          <p role="status">
            {withCommas(first + 1)}–{withCommas(end)} of {withCommas(games.length)}
          </p>
          <Button
            look="icon"
            icon={ChevronRight}
            isRepeatable
            isOff={end === games.length}
            onClick={turn(1)}
          >
            Next page
          </Button>
        </div>
      )}
      <ul class="card rows">
        {shown.map(({ id, at, name, score, remarks, assisted }) => (
          <Row
            key={id}
            href={linkTo(`review/${id}`, { shelf })}
            name={name}
            badge={assisted ? 'With help' : undefined}
            remarks={at === undefined ? remarks : [shortDate(at), ...remarks]}
          >
            {score}
          </Row>
        ))}
      </ul>
    </>
  );
}
