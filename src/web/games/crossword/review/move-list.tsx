import type { ListedMove } from '../../../../games/crossword/move-listing.ts';
import { writeRackTiles } from '../../../../games/crossword/tile-text.ts';
import type { TileSet } from '../../../../tiles/tile-set.ts';
import { Notation } from './notation.tsx';
import { signed } from './wording.ts';

interface MoveListProps {
  readonly tileSet: TileSet;
  readonly moves: readonly ListedMove[];
  readonly chosen: ListedMove | undefined;
  readonly onChoose: (move: ListedMove) => void;
}

/** Moves in order. The one that is chosen is for its screen to show on the board. */
export function MoveList({ tileSet, moves, chosen, onChoose }: MoveListProps) {
  return (
    <div class="card pick-list">
      <p class="pick-row caption" aria-hidden="true">
        <span /> <span>Move</span> <span>Keeps</span> <span>Score</span> <span>Worth</span>
      </p>
      <ol aria-label="Ranked moves">
        {moves.map((move) => (
          <li key={move.notation}>
            <button
              type="button"
              class="pick-row"
              aria-pressed={move === chosen}
              onClick={() => onChoose(move)}
            >
              <small>{move.rank ?? '–'}</small>{' '}
              <b>
                <Notation text={move.notation} /> {move.isMade && <span class="badge">Played</span>}{' '}
                {move.endsBest && <span class="badge is-bright">Ends best</span>}
              </b>{' '}
              <small>
                <span class="unseen">keeps </span>
                {writeRackTiles(
                  tileSet,
                  move.kept.toSorted((a, b) => a - b),
                ) || 'none'}
              </small>{' '}
              <span>
                <span class="unseen">scores </span>
                {move.score}
              </span>{' '}
              <span>
                <span class="unseen">worth </span>
                {signed(move.worth, 1)}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
