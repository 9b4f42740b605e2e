import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { CrosswordBoard } from './board.ts';
import { writeStart } from './coordinates.ts';
import { runOf } from './scoring.ts';

const DIRECTIONS = ['across', 'down'] as const;

/** Each line of two or more tiles that is not a word, as `8D WROD`. */
export function unknownWords(lexicon: Lexicon, board: CrosswordBoard): string[] {
  return [...board.keys()].flatMap((square) =>
    DIRECTIONS.flatMap((direction) => {
      const run = board[square] ? runOf(board, board, square, direction) : [];
      const tiles = run.map(({ tile }) => tile);
      if (run[0]?.square !== square || tiles.length < 2 || lexicon.has(tiles)) return [];
      return `${writeStart({ square, direction })} ${lexicon.tileSet.spell(tiles)}`;
    }),
  );
}
