import { crosswordGame, loadLexicon, matchResult, playMatch, unwrap, withBots } from 'tilewright';
import { thrifty } from './thrifty.ts';

const GAMES = 10;

const game = withBots(crosswordGame, { thrifty });
const lexicon = await loadLexicon();
const tally = playMatch({ game, lexicon, bots: ['thrifty', 'expert'], seed: 'example' }, 0, GAMES);
const { wins, meanScores } = matchResult(unwrap(tally));

export const summary = `Thrifty won ${wins[0]} of ${GAMES} games, averaging ${meanScores[0]} to expert's ${meanScores[1]}.`;
