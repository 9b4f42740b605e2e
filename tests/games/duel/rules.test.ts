import { describe, expect, test } from 'vitest';
import { duelGame, english, PlayerHand, ScoreJudge, TileBag } from '../../../src/library/node.ts';
import { lexiconOf, play, refusal, start } from '../../support/games.ts';

const lexicon = lexiconOf('a sane seen see hike kelp keep pile lipe');

describe('the classes', () => {
  const judge = new ScoreJudge(lexicon);

  test('a ScoreJudge reads its own table, which it can fill again', () => {
    const edited = new ScoreJudge(lexicon);
    edited.scoreDict.set('Q', 0);
    expect([judge.scoreWord('Quiz'), edited.scoreWord('quiz'), judge.scoreWord('q!')]).toEqual([
      22, 12, 0,
    ]);
    edited.loadScoreDict();
    expect(edited.scoreDict).toEqual(judge.scoreDict);
  });

  test('a PlayerHand counts repeats, and one letter is no word', () => {
    const hand = new PlayerHand(judge, 'kelpa');
    expect(['kelp', 'keep', 'leap', 'a'].map((word) => hand.isPlayable(word))).toEqual([
      true,
      false,
      false,
      false,
    ]);
    expect([hand.play('keep'), hand.getPlayables()]).toEqual([false, ['KELP']]);
    expect([hand.play('kelp'), hand.getBest(), String(hand)]).toEqual([true, null, 'A']);
  });

  test('the best word is the first in the alphabet on a tie', () => {
    expect(new PlayerHand(judge, 'PILE').getBest()).toEqual(['LIPE', 6]);
  });

  test('a PlayerHand draws seven from a bag, or from a new one', () => {
    const bag = new TileBag();
    expect([new PlayerHand(judge, bag).tiles.length, bag.remaining]).toEqual([7, 91]);
    expect(new PlayerHand(judge).tiles).toHaveLength(7);
    expect(() => new PlayerHand(judge, 'A1')).toThrow(/no "1"/);
  });
});

describe('a duel', () => {
  const drawOrder = 'SEEAEQN' + 'EKJHIPL' + 'LTUOH';
  const dealt = start(duelGame, lexicon, { drawOrder });
  const handOf = (session, seat) => english.spell(session.view(seat).hand);

  test('played tiles leave by first occurrence and are not replaced, and a drawn one goes last', () => {
    const after = play(dealt, 'play sane', 'draw');
    expect([handOf(after, 0), handOf(after, 1), after.scores]).toEqual(['EEQ', 'EKJHIPLL', [4, 0]]);
  });

  test('with refill, a hand is filled back to seven as far as the bag goes', () => {
    const after = play(
      start(duelGame, lexicon, { drawOrder, refill: true }),
      'play sane',
      'play hike',
    );
    expect([handOf(after, 0), handOf(after, 1)]).toEqual(['EEQLTUO', 'JPLH']);
  });

  test('to draw from an empty bag is to pass, and equal scores tie after five turns each', () => {
    const over = play(dealt, ...Array(10).fill('draw'));
    expect(over.view(null).history.filter(({ kind }) => kind === 'pass')).toHaveLength(5);
    expect([over.isOver, over.winners]).toEqual([true, [0, 1]]);
  });

  test.each([
    ['play a', 'too-short'],
    ['play hike', 'not-in-hand'],
    ['play ease', 'unknown-word'],
    ["play s'ee", 'bad-tiles'],
  ])('%s is refused as %s', (move, code) => expect(dealt.play(move)).toMatchObject(refusal(code)));

  test("a view is the same whatever the other hand and the bag's order are", () => {
    const other = start(duelGame, lexicon, { drawOrder: 'SEEAEQN' + 'ZZZZZZZ' + 'XXXXX' });
    for (const seat of [0, null]) expect(other.view(seat)).toEqual(dealt.view(seat));
  });
});
