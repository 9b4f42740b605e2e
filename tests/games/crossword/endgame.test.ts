import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Appraiser } from '../../../src/games/crossword/bots/appraiser.ts';
import { solveEndgame } from '../../../src/games/crossword/bots/endgame.ts';
import { Lanes } from '../../../src/games/crossword/generator/lanes.ts';
import { listPlays } from '../../../src/games/crossword/generator/plays.ts';
import { MAX_SCORELESS_TURNS } from '../../../src/games/crossword/types.ts';
import { describePlay, slowEndgame, smallPositions } from '../../support/slow-crossword.ts';

const endings = (sizes) =>
  fc
    .tuple(
      smallPositions,
      sizes,
      fc.constantFrom([0, 0], [0, 0], [1, 0], [0, 1]),
      fc.nat(MAX_SCORELESS_TURNS - 1),
    )
    .map(([{ lexicon, board, rackOf }, rackSizes, blanks, scorelessTurns]) => {
      const racks = rackSizes.map((size, seat) => rackOf(size, blanks[seat]));
      const start = { lanes: new Lanes(lexicon).load(board), racks, scorelessTurns };
      const solve = (work) => solveEndgame(Appraiser.of(lexicon), start, work);
      const findPlays = (position, rack) => listPlays(lexicon, position, rack);
      const solveSlowly = () =>
        slowEndgame(findPlays, lexicon.tileSet, board, racks, scorelessTurns);
      return { solve, solveSlowly, plays: findPlays(board, racks[0]) };
    });

describe('the endgame search', () => {
  it('finds the gain that trying every line does, and a move that earns it', () => {
    fc.assert(
      fc.property(
        endings(fc.constantFrom([1, 1], [2, 1], [1, 2], [2, 2], [3, 1])),
        ({ solve, solveSlowly }) => {
          const { appraisal, gain, exact } = solve(Infinity);
          const { best, gainOf } = solveSlowly();
          expect({ gain: gain + 0, exact }).toEqual({ gain: best + 0, exact: true });
          expect(gainOf(appraisal) + 0).toBe(best + 0);
        },
      ),
      { numRuns: 40 },
    );
  });

  it('claims to be exact only when it is, however little work it may do', () => {
    fc.assert(
      fc.property(endings(fc.constant([2, 1])), fc.nat(20_000), ({ solve, solveSlowly }, work) => {
        const { appraisal, gain, exact } = solve(work);
        fc.pre(exact);
        const { best, gainOf } = solveSlowly();
        expect([gain + 0, gainOf(appraisal) + 0]).toEqual([best + 0, best + 0]);
      }),
      { numRuns: 30 },
    );
  });

  it('gives a legal move when the work runs out', () => {
    fc.assert(
      fc.property(endings(fc.constant([7, 7])), fc.nat(50_000), ({ solve, plays }, work) => {
        const moves = [...plays, { placement: [], score: 0 }];
        expect(moves.map(describePlay)).toContain(describePlay(solve(work).appraisal));
      }),
      { numRuns: 30 },
    );
  });
});
