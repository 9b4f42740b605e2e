import { expect, test } from 'vitest';
import { unwrap } from '../../../src/core/result.ts';
import { stopsShort } from '../../../src/games/crossword/analysis.ts';
import { readCgp } from '../../../src/games/crossword/cgp.ts';
import { crosswordGame } from '../../../src/games/crossword/game.ts';
import { readGcg } from '../../../src/games/crossword/gcg/read.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { writeRecord } from '../../../src/play/record.ts';
import { Session } from '../../../src/play/session.ts';
import { english } from '../../../src/tiles/tile-sets.ts';
import { analyseGame, analysePosition } from '../../../src/web/games/crossword/review/analysed.ts';
import { lexiconOf } from '../../support/games.ts';

const lexicon = lexiconOf('at cat cats retains');
const gameOf = (...events) =>
  unwrap(readGcg(['#player1 a A', '#player2 b B', ...events].join('\n'))).played;
const firstTurn = (event) => analyseGame(writeRecord(gameOf(event).record), lexicon, 'judged')[0];
const madeIn = ({ moves }) => moves.filter(({ isMade }) => isMade);

test('a move that equals the best shares its rank, and is listed first', () => {
  const { moves, verdict } = firstTurn('>a: AEINRST H8 RETAINS +66 66');
  expect(moves[0]).toMatchObject({ notation: 'H8 RETAINS', rank: 1, isMade: true });
  expect(verdict.cost).toBe(0);
});

test('a poor move follows the best, with its own rank', () => {
  const { moves, verdict } = firstTurn('>a: AEINRST 8H AT +4 4');
  expect(moves.at(-1)).toMatchObject({ notation: '8H AT', isMade: true });
  expect(moves.at(-1).rank).toBeGreaterThan(7);
  expect(verdict.cost).toBe(Math.round(moves[0].worth - moves.at(-1).worth));
});

test('an exchange is listed once, in whichever order its tiles are named', () => {
  const turn = firstTurn('>a: EQRSUVW -WVUQ +0 0');
  expect(madeIn(turn)).toHaveLength(1);
  const kept = turn.moves.map((move) => move.kept.toSorted().join());
  expect(new Set(kept).size).toBe(kept.length);
});

test('a non-word, an unknown rack and an unknown exchange are not judged', () => {
  const phony = firstTurn('>a: AEINRST 8H RETINAS +66 66');
  const [partial, hidden] = ['>a: AT 8H AT +4 4', '>a: AEINRST -3 +0 0'].map(firstTurn);
  for (const { verdict } of [phony, partial, hidden]) expect(verdict.unjudged).toBe(true);
  expect(madeIn(phony)).toMatchObject([{ rank: null }]);
  expect(partial.moves).toEqual([]);
  expect(madeIn(hidden)).toEqual([]);
  expect(hidden.moves[0].notation).toMatch(/RETAINS/);
});

test('in an endgame that is searched out, the move that ends best is among those listed', async () => {
  const words = await loadLexicon();
  const wish = { lexicon: words, options: {}, players: ['easy', 'easy'], seed: 'ending' };
  let session = unwrap(Session.start(crosswordGame, wish));
  while (!session.isOver) session = unwrap(session.play(session.botMove()));
  const turns = analyseGame(writeRecord(session.record), words, 'judged');
  const proved = turns.filter(({ verdict }) => verdict.exact);
  expect(proved.length).toBeGreaterThan(0);
  for (const turn of proved) {
    const marked = turn.moves.filter(({ endsBest }) => endsBest);
    expect(marked).toMatchObject([{ notation: turn.verdict.best }]);
    expect(madeIn(turn)).toHaveLength(1);
  }
}, 60_000);

test('by score there are only plays, and by worth there are exchanges too', () => {
  const position = unwrap(readCgp(english, `${'15/'.repeat(7)}7CAT5${'/15'.repeat(7)} SUUVVWW/`));
  expect(analysePosition(lexicon, position, 'score')).toMatchObject([
    { notation: '8H CATS', score: 6, rank: 1 },
  ]);
  expect(analysePosition(lexicon, position, 'worth')[0].move.kind).toBe('exchange');
});

test('a file stops short unless its racks are settled or six turns did not score', () => {
  const play = '>a: AT 8H AT +4 4';
  const passes = Array(3).fill(['>b: - +0 0', '>a: - +0 4']).flat();
  expect(stopsShort(gameOf(play))).toBe(true);
  expect(stopsShort(gameOf(play, '>a: (Q) +20 24'))).toBe(false);
  expect(stopsShort(gameOf(play, ...passes))).toBe(false);
});
