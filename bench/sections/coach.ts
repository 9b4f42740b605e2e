import { type Game, games, type Lexicon, review, unwrap } from 'tilewright';
import { range } from '../../src/core/lists.ts';
import { builtIn, largeLexicon, playOut } from '../inputs.ts';
import { duration, figure, printTable, timeEach } from '../measure.ts';

function timeCoach(game: Game, lexicon: Lexicon, count: number) {
  const positions = range(count).flatMap((number) => playOut(game, lexicon, `coach ${number}`));
  const hints = timeEach(
    positions.filter(({ isOver }) => !isOver),
    (session) => unwrap(session.hint()).hint,
  );
  const reviews = timeEach(
    positions.filter(({ isOver }) => isOver),
    (session) => review(session, lexicon),
  );
  return {
    Words: figure(lexicon.size),
    Game: game.title,
    Games: count,
    'Hint, mean': duration(hints.mean),
    'Hint, 99th percentile': duration(hints.p99),
    'Review of a game, mean': duration(reviews.mean),
  };
}

const large = largeLexicon();
printTable('Hints and reviews', 'On games with the default options, played by following hints.', [
  ...games.map((game) => timeCoach(game, builtIn, 10)),
  ...games.filter(({ judgesWords }) => judgesWords).map((game) => timeCoach(game, large, 3)),
]);
