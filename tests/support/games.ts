import { unwrap } from '../../src/core/result.ts';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { Session } from '../../src/play/session.ts';
import { TileSet } from '../../src/tiles/tile-set.ts';

/** A lexicon of the words in a sentence. */
export function lexiconOf(words, options = {}) {
  return Lexicon.fromWords(words.split(' '), options);
}

/** Every letter is worth one point, and there are `count` of each. */
export function tileSetOf(faces, count = 10) {
  const letters = faces.split(' ').map((face) => ({ face, points: 1, count }));
  return new TileSet({ name: 'test', language: 'en', letters });
}

export function start(game, lexicon, options = {}, more = {}) {
  return unwrap(Session.start(game, { lexicon, options, seed: 'test', ...more }));
}

export function play(session, ...moves) {
  return moves.reduce((before, move) => unwrap(before.play(move)), session);
}

export function refusal(code) {
  return { ok: false, code };
}
