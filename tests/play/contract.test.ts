// What every game in the catalogue promises, tried on seeded games with a clumsy player.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { games, replayRecord } from '../../src/games/catalogue.ts';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { readRecord, writeRecord } from '../../src/play/record.ts';
import { review } from '../../src/play/review.ts';
import { scoresBySeat } from '../../src/play/scores.ts';
import { Session } from '../../src/play/session.ts';
import { Random } from '../../src/tiles/random.ts';
import { tileSets } from '../../src/tiles/tile-sets.ts';
import { clumsyMove, setupsOf } from '../support/clumsy-player.ts';
import { refusal } from '../support/games.ts';

const english = await loadLexicon();
// English words are as good a test of the Spanish and Polish tiles as any.
const lexicons = ['english', 'spanish', 'polish'].map((name) =>
  english.withTileSet(tileSets.get(name)),
);

/** Every session of a game, from the deal to the end. */
function playOut(game, { seed, lexicon, setup }) {
  const random = new Random(seed);
  const sessions = [unwrap(Session.start(game, { lexicon, seed, ...setup }))];
  for (let session = sessions[0]; !session.isOver; session = sessions.at(-1)) {
    const before = snapshot(session);
    const next = session.play(session.botMove() ?? clumsyMove(session, random));
    expect(snapshot(session)).toBe(before);
    if (next.ok) sessions.push(next.value);
  }
  return sessions;
}

function snapshot(session) {
  return JSON.stringify([
    session.record,
    session.record.players.map((_, seat) => session.view(seat)),
  ]);
}

/** Such as what a crossword's last racks cost. */
function gainsByRuling({ game, record, states }) {
  return record.moves.flatMap((entry, index) => {
    const [before, after] = [game.scores(states[index]), game.scores(states[index + 1])];
    return 'ruling' in entry
      ? after.map((score, seat) => ({ seat, score: score - before[seat] }))
      : [];
  });
}

describe.each(games)('$title', (game) => {
  const deals = fc.record({
    seed: fc.string(),
    lexicon: fc.constantFrom(...lexicons.keys()).map((index) => lexicons[index]),
    setup: fc.constantFrom(...setupsOf(game)),
  });
  const forGames = (check) =>
    fc.assert(
      fc.property(deals, (deal) => check(playOut(game, deal), deal)),
      { numRuns: 15, endOnFailure: true },
    );

  test('the same seed and options give the same game', () => {
    forGames((sessions, deal) => {
      expect(playOut(game, deal).at(-1).record).toEqual(sessions.at(-1).record);
    });
  });

  test('a record replays to the same views with no word list and no seed', () => {
    forGames((sessions) => {
      const last = sessions.at(-1);
      const text = writeRecord({ ...last.record, seed: 'another', lexicon: 'lost' });
      const { states } = unwrap(replayRecord(unwrap(readRecord(text))));
      const views = (all) => all.map((state) => game.view(state, 0));
      expect(views(states)).toEqual(views(last.states));
    });
  });

  test('a game resumed at any point goes on as it would have', () => {
    forGames((sessions, { lexicon }) => {
      for (const [index, next] of sessions.slice(1).entries()) {
        const saved = unwrap(readRecord(writeRecord(sessions[index].record)));
        const resumed = unwrap(Session.resume(game, saved, lexicon));
        const { move } = next.record.moves[saved.moves.length];
        expect(snapshot(unwrap(resumed.play(resumed.botMove() ?? move)))).toBe(snapshot(next));
      }
    });
  });

  test("undo goes back to a person's last turn, and marks the game", () => {
    forGames((sessions) => {
      const turn = sessions.findLast((session) => !session.isOver && session.isHuman(session.turn));
      const undone = sessions.at(-1).undo();
      if (!turn) expect(undone).toMatchObject(refusal('nothing-to-undo'));
      else expect(unwrap(undone).record).toEqual({ ...turn.record, assisted: true });
    });
  });

  test('views are plain data, and a finished game has winners and takes no move', () => {
    forGames((sessions) => {
      const last = sessions.at(-1);
      expect(JSON.parse(JSON.stringify(last.view(null)))).toEqual(last.view(null));
      expect(last.scores[last.winners[0]]).toBe(Math.max(...last.scores));
      expect(last.play('anything')).toMatchObject(refusal('game-over'));
    });
  });

  test('a word that was judged as it was played is the last of the words made', () => {
    forGames((sessions) => {
      for (const [index, after] of sessions.slice(1).entries()) {
        const { state, record, turn: seat, scores } = sessions[index];
        const move = unwrap(game.readMove(state, after.record.moves[record.moves.length].move));
        const words = game.wordsFormed(state, move).slice(0, 1);
        const next = unwrap(game.apply(state, move));
        const score = game.scores(next)[seat] - scores[seat];
        const made = game.wordsMade(next);
        expect(made.slice(made.length - words.length)).toMatchObject(
          words.map((tiles) => ({ seat, word: record.tileSet.spell(tiles), score })),
        );
      }
    });
  });

  test('a hint is a legal move, and marks the game', () => {
    forGames((sessions) => {
      for (const session of sessions.slice(0, -1)) {
        const { hint, session: marked } = unwrap(session.hint());
        expect([session.play(hint.move).ok, hint.steps.length > 0]).toEqual([true, true]);
        expect(marked.record).toEqual({ ...session.record, assisted: true });
      }
    });
  });

  test('a review gives each turn a legal best move and a cost, and its scores add up', () => {
    forGames((sessions, { lexicon }) => {
      const { turns, players, warnings } = review(sessions.at(-1), lexicon);
      expect([turns.length, warnings]).toEqual([sessions.length - 1, []]);
      for (const [index, { move, best, cost }] of turns.entries()) {
        expect(sessions[index].play(best).ok).toBe(true);
        expect(Number.isInteger(cost) && cost >= 0).toBe(true);
        expect(best === move).toBe(cost === 0);
      }
      const gains = [...turns, ...gainsByRuling(sessions.at(-1))];
      expect(scoresBySeat(players.length, gains)).toEqual(players.map(({ score }) => score));
    });
  });

  test('a value that is no move is refused', () => {
    const session = unwrap(Session.start(game, { lexicon: english, seed: 'value' }));
    const near = { path: [0, 1], word: [99, 1], tiles: 'AB', letter: 1, square: 0 };
    for (const move of [null, 7, [], near, { ...near, kind: 'Play' }, { kind: 'play' }]) {
      expect(session.play(move)).toMatchObject(refusal('bad-notation'));
    }
  });

  test('any text is a move or a refusal, never an exception', () => {
    const session = unwrap(Session.start(game, { lexicon: english, seed: 'text' }));
    const token = fc.oneof(
      fc.constantFrom('play', 'place', 'exchange', 'draw', 'a1', 'b2', '0', '99', 'A', '[', '-1'),
      fc.string({ unit: 'binary' }),
    );
    fc.assert(
      fc.property(fc.array(token, { maxLength: 4 }), (tokens) => {
        const result = session.play(tokens.join(' '));
        if (!result.ok) expect(result.message).toMatch(/^\P{Cc}+[.!]$/u);
      }),
      { numRuns: 500 },
    );
  });
});
