import { unwrap } from '../../src/core/result.ts';
import { crosswordGame } from '../../src/games/crossword/game.ts';
import { writeRackTiles } from '../../src/games/crossword/tile-text.ts';
import { Session } from '../../src/play/session.ts';
import { Random } from '../../src/tiles/random.ts';
import { clumsyMove } from './clumsy-player.ts';
import { lexiconOf, start } from './games.ts';

export const fewWords = lexiconOf('at ta cat cats curve curves retains scat tat to so os');

/** A game between people who hold these racks, with the rest of the bag in this order. */
export function dealt(racks, bag = '', options = {}, lexicon = fewWords) {
  const players = racks.map(() => 'human');
  return start(
    crosswordGame,
    lexicon,
    { ...options, drawOrder: racks.join('') + bag },
    { players },
  );
}

export function rackOf(session, seat) {
  return writeRackTiles(session.record.tileSet, session.view(seat).rack);
}

/** Each line of the score sheet, as `seat kind score`. */
export function sheetOf({ game, states }) {
  const { history } = game.view(states.at(-1), null);
  return history.map(({ seat, kind, score }) => `${seat} ${kind} ${score}`);
}

/** A whole game, in which people move at random and take up to half a minute over it. */
export function clumsyGame(given) {
  const random = new Random(given.seed);
  let session = unwrap(Session.start(crosswordGame, given));
  while (!session.isOver) {
    const move = session.botMove() ?? clumsyMove(session, random);
    const next = session.spend(random.between(0, 30_000)).play(move);
    if (next.ok) session = next.value;
  }
  return session;
}
