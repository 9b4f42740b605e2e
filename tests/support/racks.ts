import fc from 'fast-check';
import { range, sum } from '../../src/core/lists.ts';
import { unwrap } from '../../src/core/result.ts';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { Session } from '../../src/play/session.ts';
import { Random } from '../../src/tiles/random.ts';
import { english } from '../../src/tiles/tile-sets.ts';

/** Text in so few letters that racks often spell words, and often repeat a letter. */
export const fewLetters = (minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...'ABDEZ'), minLength, maxLength, size: 'max' });

/** Words of an even length are familiar. */
export const smallLexicons = fc
  .array(fewLetters(1, 5), { maxLength: 40, size: 'max' })
  .map((words) => Lexicon.fromWords(words, { isFamiliar: (word) => word.length % 2 === 0 }));

/** Just the two-letter words, with which an expert plays quickly. */
export const twoLetterWords = (lexicon) =>
  Lexicon.fromWords(lexicon.words().filter(({ length }) => length === 2));

export const tilesOf = (text) => unwrap(english.readTiles(text));

export const suppliesOf = (lexicon, seed = 'test') => ({ lexicon, random: new Random(seed) });

/** Every way to spell the word from a rack such as `CA?`, as the points under each letter. */
export function waysToSpell(word, rack) {
  if (word === '') return [[]];
  return [word[0], '?']
    .filter((tile) => rack.includes(tile))
    .flatMap((tile) => {
      const points = tile === '?' ? 0 : english.totalPoints(tilesOf(tile));
      return waysToSpell(word.slice(1), rack.replace(tile, '')).map((rest) => [points, ...rest]);
    });
}

/** A game between bots, as the session before each move and after the last. */
export function playGame(game, start) {
  const sessions = [unwrap(Session.start(game, start))];
  for (let last = sessions[0]; !last.isOver; last = sessions.at(-1)) {
    sessions.push(unwrap(last.play(last.botMove())));
  }
  return sessions;
}

/** The first bot's lead in each game, with each deal played from both seats. */
export function leadsOver(game, bots, { deals, ...start }) {
  return range(deals).flatMap((deal) =>
    [bots, bots.toReversed()].map((players, seat) => {
      const { scores } = playGame(game, { ...start, players, seed: `deal ${deal}` }).at(-1);
      return scores[seat] - scores[1 - seat];
    }),
  );
}

/** A tie counts half. */
export const shareWon = (leads) => sum(leads.map((lead) => Math.sign(lead) + 1)) / 2 / leads.length;
