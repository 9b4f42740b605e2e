import { at } from '../../core/lists.ts';
import { bestMoves } from '../../games/crossword/analysis.ts';
import { withPlacement } from '../../games/crossword/board.ts';
import type { CrosswordPosition } from '../../games/crossword/cgp.ts';
import { listPlays, topPlays } from '../../games/crossword/generator/plays.ts';
import { writeMove } from '../../games/crossword/notation.ts';
import { viewOfPosition } from '../../games/crossword/position-view.ts';
import { placementOf } from '../../games/crossword/rules.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { columns } from '../output.ts';
import { drawBoard, drawRanking, plainMove } from '../play/crossword-drawing.ts';

const USUAL_TOP = 10;

/** What is printed besides the count: fields for JSON, or lines for people. */
interface Listing {
  readonly fields: object;
  lines(): string[];
}

/** The best moves by their worth, beside the board with the first of them made. */
export function best(lexicon: Lexicon, position: CrosswordPosition, top = USUAL_TOP): Listing {
  const { tileSet } = lexicon;
  const moves = bestMoves(lexicon, viewOfPosition(tileSet, position), top);
  const { move } = at(moves, 0);
  const placement = placementOf(move);
  const fresh = placement.map(({ square }) => square);
  return {
    fields: { best: moves.map((each) => plainMove(tileSet, each)) },
    lines: () =>
      drawBoard(
        tileSet,
        withPlacement(position.board, placement),
        fresh,
        drawRanking(tileSet, moves),
      ),
  };
}

/** Every play, the highest score first. */
export function plays(
  lexicon: Lexicon,
  { board, racks }: CrosswordPosition,
  top?: number,
): Listing {
  const table = { tileSet: lexicon.tileSet, board };
  const rack = at(racks, 0);
  const found =
    top === undefined ? listPlays(lexicon, board, rack) : topPlays(lexicon, board, rack, top);
  const listed = found.map(({ placement, score }) => ({
    move: writeMove(table, { kind: 'play', placement }),
    score,
  }));
  return {
    fields: { plays: listed },
    lines: () => columns(listed.map(({ move, score }) => ['', move, score])),
  };
}
