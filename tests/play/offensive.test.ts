import { describe, expect, test } from 'vitest';
import { ok, unwrap } from '../../src/core/result.ts';
import { crosswordTurns } from '../../src/games/crossword/analysis.ts';
import { crosswordGame } from '../../src/games/crossword/game.ts';
import { listTurn } from '../../src/games/crossword/move-listing.ts';
import { duelGame } from '../../src/games/duel/game.ts';
import { gridGame } from '../../src/games/grid/game.ts';
import { studyGrid } from '../../src/games/grid/study.ts';
import { stripWordsGame } from '../../src/games/strip/words.ts';
import { review } from '../../src/play/review.ts';
import { dealt } from '../support/crossword-games.ts';
import { lexiconOf, play, start } from '../support/games.ts';

// Every word is familiar, as in an imported list. JIZ is the top scorer in each position.
const lexicon = lexiconOf('jiz it');
const BOARD = 'JIZ/VTV/VVV';
const DRAW_ORDER = 'JIZTVVVWWUUUUOOOOOAAAAAEEEEE';
const POSITIONS = [
  {
    game: gridGame,
    options: { board: BOARD },
    seats: 1,
    plain: 'play IT b1 b2',
    offensive: 'play JIZ a1 b1 c1',
  },
  {
    game: gridGame,
    options: { board: BOARD },
    seats: 2,
    plain: 'play IT b1 b2',
    offensive: 'play JIZ a1 b1 c1',
  },
  {
    game: {
      ...stripWordsGame,
      deal: (...args) => ok({ ...unwrap(stripWordsGame.deal(...args)), bag: DRAW_ORDER }),
    },
    options: {},
    seats: 2,
    plain: 'play IT 0',
    offensive: 'play JIZ 0',
  },
  {
    game: duelGame,
    options: { drawOrder: DRAW_ORDER },
    seats: 2,
    plain: 'play IT',
    offensive: 'play JIZ',
  },
  {
    game: duelGame,
    options: { drawOrder: DRAW_ORDER, turns: 1 },
    seats: 2,
    plain: 'play IT',
    offensive: 'play JIZ',
  },
  {
    game: crosswordGame,
    options: { drawOrder: DRAW_ORDER },
    seats: 2,
    plain: '8H IT',
    offensive: '8H JIZ',
  },
];

describe.each(POSITIONS)('$game.id for $seats', ({ game, options, seats, plain, offensive }) => {
  const startGame = (player = 'human') =>
    start(game, lexicon, options, { players: Array(seats).fill(player) });

  test.each(Object.keys(game.bots))('the %s bot does not play an offensive word', (bot) => {
    const session = startGame(bot);
    expect(game.writeMove(session.state, session.botMove())).not.toMatch(/^(?!exchange).*JIZ/);
  });

  test('a hint does not name one', () => {
    expect(unwrap(startGame().hint()).hint.steps.join()).not.toContain('JIZ');
  });

  test('a review does not name one that was not played', () => {
    expect(JSON.stringify(review(play(startGame(), plain), lexicon))).not.toContain('JIZ');
  });

  test('a player may play one, and the review names and judges it', () => {
    const [turn] = review(play(startGame(), offensive), lexicon).turns;
    expect(turn.move).toContain('JIZ');
    expect(turn.score).toBeGreaterThan(0);
    expect(turn).not.toHaveProperty('unjudged');
    expect(turn).not.toHaveProperty('offensive');
  });
});

describe('Grid', () => {
  const finishGame = (words, options) => {
    const list = lexiconOf(words);
    return { list, session: play(start(gridGame, list, options), 'finish') };
  };

  test('the perfect game keeps its score, and masks the word until asked', () => {
    const { list, session } = finishGame('jiz it', { board: BOARD });
    const { turns, ideals } = review(session, list);
    expect(turns).toMatchObject([{ best: 'play ***', cost: 57, exact: true, masked: true }]);
    expect(ideals).toMatchObject([
      { score: 57, proven: true, moves: [{ move: 'play ***', score: 57, masked: true }] },
      { score: 4, moves: [{ move: 'play IT b1 b2' }] },
    ]);
    const revealed = review(session, list, { showOffensive: true });
    expect(revealed.turns).toMatchObject([{ best: 'play JIZ a1 b1 c1', offensive: true }]);
    expect(revealed.ideals[0].moves).toEqual([
      { move: 'play JIZ a1 b1 c1', score: 57, offensive: true },
    ]);
  });

  test('an equally good game without the word is preferred', () => {
    const { list, session } = finishGame('jiz zij', { board: BOARD });
    const { turns, ideals } = review(session, list);
    expect([turns[0].best, ideals[0].moves[0].move]).toEqual([
      'play ZIJ c1 b1 a1',
      'play ZIJ c1 b1 a1',
    ]);
  });

  test('the best move is an inoffensive word of the perfect game', () => {
    const { list, session } = finishGame('jiz cat', { board: 'JIZ/CAT/VVV' });
    expect(review(session, list).turns).toMatchObject([{ best: 'play CAT a2 b2 c2', cost: 72 }]);
  });

  test.each(['classic', 'hunt', 'cascade'])('par and the missed words omit it in %s', (mode) => {
    const { list, session } = finishGame('jiz zit', { board: BOARD, mode, minLength: 3 });
    const { ideals, missed } = studyGrid(session.record, list);
    const unflagged = [...ideals.flat().flatMap(({ words }) => words), ...missed].filter(
      ({ offensive }) => !offensive,
    );
    expect(new Set(unflagged.map(({ word }) => word))).toEqual(new Set(['ZIT']));
    expect(session.view(null).par).toBe(missed[0].score);
  });
});

test("Duel's last turn keeps its exact cost, and masks the word", () => {
  const session = play(start(duelGame, lexicon, { drawOrder: DRAW_ORDER, turns: 1 }), 'play IT');
  expect(review(session, lexicon).turns).toMatchObject([
    { best: 'play ***', cost: 17, exact: true, masked: true },
  ]);
});

describe('Crossword', () => {
  test('a bot does not challenge a legal offensive word', () => {
    const options = { drawOrder: DRAW_ORDER, challenge: 'double' };
    for (const bot of Object.keys(crosswordGame.bots)) {
      const session = start(crosswordGame, lexicon, options, { players: ['human', bot] });
      expect(play(session, '8H JIZ').botMove().kind).not.toBe('challenge');
    }
  });

  test('a bot does not form one as a cross word', () => {
    // ZA beside JI would score most, and make JIZ.
    const list = lexiconOf('ji jiz za');
    const session = start(
      crosswordGame,
      list,
      { drawOrder: 'JIVVWWUZAOOOOO' },
      { players: ['human', 'greedy'] },
    );
    expect(play(session, '8H JI').botMove()).toEqual({ kind: 'pass' });
  });

  test.each(['void', 'double'])(
    'a proven endgame move is masked and unlisted, with %s challenges',
    (challenge) => {
      const session = play(dealt(['JIZTVVW', 'UUUUOOO'], '', { challenge }, lexicon), '8H IT');
      const [turn] = crosswordTurns(session);
      const listMoves = (verdict) =>
        listTurn(lexicon, turn, 20, verdict).filter(({ notation }) => /JIZ/.test(notation));

      const [masked] = review(session, lexicon).turns;
      expect(masked).toMatchObject({
        best: expect.stringMatching(/^\w+ \*\*\*$/),
        exact: true,
        masked: true,
      });
      expect(listMoves(masked)).toEqual([]);
      const [revealed] = review(session, lexicon, { showOffensive: true }).turns;
      expect(listMoves(revealed)).toMatchObject([
        { notation: revealed.best, endsBest: true, offensive: true },
      ]);
    },
  );
});
