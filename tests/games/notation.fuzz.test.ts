import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf } from '../../src/core/data-folder.ts';
import { unwrap } from '../../src/core/result.ts';
import { bestMoves } from '../../src/games/crossword/analysis.ts';
import { readCgp, writeCgp } from '../../src/games/crossword/cgp.ts';
import { readGcg } from '../../src/games/crossword/gcg/read.ts';
import { readMove } from '../../src/games/crossword/notation.ts';
import { viewOfPosition } from '../../src/games/crossword/position-view.ts';
import { findWords } from '../../src/games/grid/finder.ts';
import { readGrid, writeGrid } from '../../src/games/grid/grid.ts';
import { solvePerfect } from '../../src/games/grid/solver/perfect.ts';
import { writeRecord } from '../../src/play/record.ts';
import { Session } from '../../src/play/session.ts';
import { tileSets } from '../../src/tiles/tile-sets.ts';
import { damagedBytes, damagedJson, damagedText, fuzz } from '../support/fuzz.ts';
import { SAMPLE_GCG, sampleGames, useFully, words } from '../support/sample-games.ts';

const lexicons = ['english', 'spanish'].map((name) => words.withTileSet(tileSets.get(name)));
const onEitherTiles = (texts) =>
  fc.tuple(fc.nat(lexicons.length - 1), texts).map(([index, text]) => ({ index, text }));

test('a damaged GCG file is refused, or can be reviewed, stored and exported', async () => {
  const files = fc.oneof(damagedText([SAMPLE_GCG]), damagedBytes([bytesOf(SAMPLE_GCG)]));
  await fuzz(files, 60, (file) => {
    const read = readGcg(file);
    if (read.ok) useFully(read.value.played);
    return read;
  });
});

test('a damaged CGP position is refused, or can be solved and written back', async () => {
  const positions = damagedText([
    '15/15/15/15/15/15/15/7CAt5/9O5/15/15/15/15/15/15 DOGS?/AT 10/2 0 lex NWL23;',
    '15/15/15/15/15/15/15/6O[CH]O6/15/15/15/15/15/15/15 [LL]AT// 0/7/-3 5 ld spanish;',
  ]);
  await fuzz(onEitherTiles(positions), 300, ({ index, text }) => {
    const lexicon = lexicons[index];
    const { tileSet } = lexicon;
    const read = readCgp(tileSet, text);
    if (!read.ok) return read;
    expect(readCgp(tileSet, writeCgp(tileSet, read.value))).toEqual(read);
    const view = viewOfPosition(tileSet, read.value);
    for (const { move, notation } of bestMoves(lexicon, view, 2)) {
      expect(unwrap(readMove({ tileSet, board: view.board }, notation))).toEqual(move);
    }
    return read;
  });
});

test('a damaged grid is refused, or can be solved and written back', async () => {
  const grids = damagedText(['CAT/DOG/STO', 'cats d.go [ch]ato año.', 'C A T\nD O G\nS T O']);
  await fuzz(onEitherTiles(grids), 300, ({ index, text }) => {
    const lexicon = lexicons[index];
    const read = readGrid(lexicon.tileSet, text);
    if (!read.ok) return read;
    const grid = read.value;
    expect(readGrid(lexicon.tileSet, writeGrid(lexicon.tileSet, grid))).toEqual(read);
    const { score } = solvePerfect(lexicon, grid);
    expect(score > 0).toBe(findWords(lexicon, grid, 1).length > 0);
    return read;
  });
});

/** Each move of the sample games, with the game as it stood before it. */
const turns = sampleGames.flatMap(({ game, record }) =>
  record.moves.flatMap(({ move: text }, index) => {
    if (text === undefined) return [];
    const earlier = { ...record, moves: record.moves.slice(0, index) };
    const session = unwrap(Session.resume(game, earlier, words));
    return { session, text, value: unwrap(game.readMove(session.state, text)) };
  }),
);

test('a damaged move, as text or a value, changes nothing or is recorded as it was made', async () => {
  const moves = fc.oneof(
    ...turns.map(({ text, value }, index) =>
      fc.oneof(damagedText([text]), damagedJson([value])).map((move) => ({ index, move })),
    ),
  );
  await fuzz(moves, 500, ({ index, move }) => {
    const { session } = turns[index];
    const { game, record, turn } = session;
    const seen = (played) => writeRecord(played.record) + JSON.stringify(played.view(turn));
    const before = seen(session);
    const next = session.play(move);
    expect(seen(session)).toBe(before);
    if (!next.ok) return next;
    const written = next.value.record.moves[record.moves.length].move;
    expect(seen(unwrap(session.play(written)))).toBe(seen(next.value));
    expect(seen(unwrap(Session.resume(game, next.value.record, words)))).toBe(seen(next.value));
    return next;
  });
});
