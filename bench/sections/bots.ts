import { type Game, games, type Lexicon, Random } from 'tilewright';
import { builtIn, largeLexicon, playOut } from '../inputs.ts';
import { duration, figure, printTable, timeEach } from '../measure.ts';

const POSITIONS = 150;
const LARGE_LIST_POSITIONS = 30;

/** From the bot's own games, as a planner may have nothing to think about in another's. */
function viewsOf(game: Game, lexicon: Lexicon, bot: string, atLeast: number): object[] {
  const views: object[] = [];
  while (views.length < atLeast) {
    const played = playOut(game, lexicon, `bots ${views.length}`, [bot, bot]);
    views.push(...played.slice(0, -1).map((session) => session.view(session.turn)));
  }
  return views;
}

function timeBots(game: Game, lexicon: Lexicon, positions: number) {
  return Object.entries(game.bots).map(([name, bot]) => {
    const views = viewsOf(game, lexicon, name, positions);
    const supplies = { lexicon, random: new Random(name) };
    const { mean, p99 } = timeEach(views, (view) => bot.move(view, supplies));
    return {
      Words: figure(lexicon.size),
      Game: game.title,
      Bot: name,
      Positions: views.length,
      Mean: duration(mean),
      '99th percentile': duration(p99),
    };
  });
}

const large = largeLexicon();
printTable('Bots', 'Time for a move, in games that a bot plays against itself.', [
  ...games.flatMap((game) => timeBots(game, builtIn, POSITIONS)),
  ...games.flatMap((game) => timeBots(game, large, LARGE_LIST_POSITIONS)),
]);
