// A link is taken as far as the page would take it: a game is dealt and begun, a month is laid out.

import { expect, test } from 'vitest';
import { gameCalled, replayRecord } from '../../src/games/catalogue.ts';
import { loadLexicon } from '../../src/library/load-in-node.ts';
import { briefOptions } from '../../src/play/describe.ts';
import { readRecord, writeRecord } from '../../src/play/record.ts';
import { hasOptions } from '../../src/play/replay.ts';
import { Session } from '../../src/play/session.ts';
import { linkTo, readRoute, valuesOf } from '../../src/web/app/route.ts';
import { isMonth, monthName, weeksOf } from '../../src/web/daily/month.ts';
import { damagedText, fuzz } from '../support/fuzz.ts';

const lexicon = await loadLexicon();

const QUERIES = {
  grid: [
    'board=CAR/ETO/NSD&minLength=2&scoring=steps&clock=60',
    'mode=versus&size=3&players=human,easy&seed=abc',
    'mode=daily&date=2027-01-02',
  ],
  'strip-words': ['multipliers=3,1,2&players=human,expert', 'multipliers=3'],
  'strip-classic': ['multipliers=3,1,2&hand=g:1,a:2', 'multipliers=2&hand=g:1'],
  duel: ['players=human,easy&turns=8&refill=true&drawOrder=RETAINSSOLDIERHOUSE'],
  crossword: ['players=human,easy&challenge=double&minutes=3&drawOrder=RETAINS%3FOLDIERHOUSE'],
};

test.each(Object.keys(QUERIES))('a damaged link to %s is refused, or plays', (id) => {
  const game = gameCalled(id).value;
  return fuzz(damagedText(QUERIES[id]), 150, (text) => {
    const { players = 'human', seed = 'a', ...query } = readRoute(`#/${id}?${text}`).value.query;
    const wish = { options: valuesOf(query), players: players.split(','), seed };
    const started = Session.start(game, { ...wish, lexicon });
    if (!started.ok) return started;

    const session = started.value;
    const played = session.isOver ? started : session.play(session.hint().value.hint.move);
    expect(replayRecord(readRecord(writeRecord(played.value.record)).value).ok).toBe(true);
    // New game follows such a link.
    const again = readRoute(linkTo(id, briefOptions(session))).value.query;
    expect(hasOptions(game, session.record, valuesOf(again)), text).toBe(true);
    return started;
  });
});

test('a damaged link is read, and any month in it has its weeks', () =>
  fuzz(damagedText(['#/days/2027-01', '#/review/20270102T08Z-8d?shelf=best']), 500, (hash) => {
    const route = readRoute(hash);
    const { item = '' } = route.value;
    if (isMonth(item)) {
      expect(monthName(item)).toMatch(/^[A-Z][a-z]+ \d{4}$/);
      expect(weeksOf(item).flat().filter(Boolean).length).toBeGreaterThanOrEqual(28);
    }
    return route;
  }));
