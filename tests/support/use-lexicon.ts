// Puts a lexicon that a fuzzed reader accepted to work, to show that nothing later trips on it.

import { expect } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { games, replayRecord } from '../../src/games/catalogue.ts';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { solveRack } from '../../src/lexicon/rack-solver.ts';
import { readRecord, writeRecord } from '../../src/play/record.ts';
import { Session } from '../../src/play/session.ts';
import { expectValueOrRefusal } from './fuzz.ts';

const MOVES_PLAYED = 3;
const WORD_GAMES = games.filter(({ judgesWords }) => judgesWords);

/** Its words are numbered, looked up, solved for, packed and read again. */
export function useLexicon(lexicon) {
  const words = lexicon.words();
  const tiles = words.map((_, number) => lexicon.wordNumbered(number));
  expect(tiles.map((word) => lexicon.tileSet.spell(word))).toEqual(words);
  expect(tiles.map((word) => lexicon.numberOf(word))).toEqual([...words.keys()]);
  expect(words.filter((word) => typeof (lexicon.define(word)?.text ?? '') !== 'string')).toEqual(
    [],
  );
  expect(solveRack(lexicon, { tiles: [], blanks: 64 }).words).toHaveLength(
    tiles.filter(({ length }) => length > 1).length,
  );
  expect(unwrap(Lexicon.unpack(lexicon.pack())).words()).toEqual(words);
}

/** Bots open whichever game `choice` picks, if it can be dealt, and its record is replayed. */
export function playWith(lexicon, choice) {
  const game = WORD_GAMES[choice % WORD_GAMES.length];
  const options = game.id === 'grid' ? { size: 3 } : {};
  const dealt = Session.start(game, { lexicon, options, players: ['greedy', 'easy'], seed: '1' });
  expectValueOrRefusal(dealt);
  if (!dealt.ok) return;
  let session = dealt.value;
  for (let move = 0; move < MOVES_PLAYED && !session.isOver; move++) {
    session = unwrap(session.play(session.botMove()));
  }
  const { states } = unwrap(replayRecord(unwrap(readRecord(writeRecord(session.record)))));
  expect(game.scores(states.at(-1))).toEqual(session.scores);
}
