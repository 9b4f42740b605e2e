import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, sum } from '../../../src/core/lists.ts';
import { unwrap } from '../../../src/core/result.ts';
import { stripClassicGame } from '../../../src/games/strip/classic.ts';
import { bestArrangement } from '../../../src/games/strip/classic-solver.ts';
import { solveStrip, topScore } from '../../../src/games/strip/words-solver.ts';
import { AnagramSearch } from '../../../src/lexicon/anagrams.ts';
import { Lexicon } from '../../../src/lexicon/lexicon.ts';
import { Session } from '../../../src/play/session.ts';
import { fewLetters, smallLexicons, tilesOf, waysToSpell } from '../../support/racks.ts';

const strips = (maxLength) => fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength });
const topFirst = (a, b) => b.score - a.score;

function slowPlays(lexicon, rack, multipliers) {
  return lexicon.words().flatMap((word) => {
    const squares = word.length < 2 ? [] : range(multipliers.length - word.length + 1);
    const plays = squares.flatMap((square) =>
      waysToSpell(word, rack).map((way) => ({
        word: tilesOf(word),
        square,
        score: sum(way.map((points, index) => points * multipliers[square + index])),
        length: word.length,
        familiar: lexicon.isFamiliar(word),
      })),
    );
    return plays.sort(topFirst).slice(0, 1);
  });
}

describe('the Strip Words solver', () => {
  it('agrees with trying every word on every square, with blanks in every place', () => {
    fc.assert(
      fc.property(smallLexicons, fewLetters(0, 8), fc.nat(2), strips(8), (...given) => {
        const [lexicon, letters, blanks, multipliers] = given;
        const plays = slowPlays(lexicon, letters + '?'.repeat(blanks), multipliers);
        expect(solveStrip(lexicon, { tiles: tilesOf(letters), blanks }, multipliers)).toEqual({
          plays,
          best: plays.toSorted(topFirst)[0] ?? null,
        });
      }),
    );
  });

  it('finds the same top score by its quicker way', () => {
    fc.assert(
      fc.property(smallLexicons, fewLetters(0, 8), strips(8), (lexicon, letters, multipliers) => {
        const scores = slowPlays(lexicon, letters, multipliers).map(({ score }) => score);
        const quick = topScore(new AnagramSearch(lexicon), tilesOf(letters), multipliers);
        expect(quick).toBe(Math.max(0, ...scores));
      }),
    );
  });
});

describe('the best arrangement in Classic', () => {
  const start = (options) =>
    unwrap(Session.start(stripClassicGame, { lexicon: Lexicon.fromWords([]), options, seed: '' }));
  const place = (session, { letter, square }) => session.play({ kind: 'place', letter, square });

  function sessionsAfter(session) {
    const moves = [...'abc'].flatMap((letter) => range(4).map((square) => ({ letter, square })));
    return moves.flatMap((move) => place(session, move).value ?? []);
  }
  const slowBest = (session) =>
    Math.max(session.scores[0], ...sessionsAfter(session).map(slowBest));

  it('is the best of every game, and can be played, from a fresh or part-played strip', () => {
    const slot = fc.tuple(fc.constantFrom(...'abc'), fc.nat(9)).map((parts) => parts.join(':'));
    const hands = fc.array(fc.option(slot, { nil: '-' }), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(hands, strips(4), fc.nat(20), (slots, multipliers, firstMove) => {
        const fresh = start({ hand: slots.join(), multipliers });
        const session = sessionsAfter(fresh)[firstMove] ?? fresh;
        const { score, placements } = bestArrangement(session.view(0));
        expect(score).toBe(slowBest(session));
        const end = placements.reduce((before, move) => unwrap(place(before, move)), session);
        expect([end.isOver, end.scores]).toEqual([true, [score]]);
      }),
    );
  });

  it("reaches a letter's second tile only by playing its first", () => {
    const view = start({ hand: 'g:1,g:9,a:5', multipliers: [3, 2] }).view(0);
    expect(bestArrangement(view)).toEqual({
      score: 29,
      placements: [
        { letter: 'g', points: 1, square: 1 },
        { letter: 'g', points: 9, square: 0 },
      ],
    });
  });
});
