import { expect, test } from 'vitest';
import { gridGame } from '../../../src/games/grid/game.ts';
import { stripClassicGame } from '../../../src/games/strip/classic.ts';
import { challengeOf, resultText } from '../../../src/web/sharing/result-text.ts';
import { lexiconOf, play, start } from '../../support/games.ts';

const lexicon = lexiconOf('cat dog quiz', { name: 'club' });
const [CAT, QUIZ] = ['play cat a1 b1 c1', 'play quiz a3 b3 c3 d3'];
const seat = (...players) =>
  start(gridGame, lexicon, { board: 'CATV/DOGV/QUIZ/VVVV' }, { players });

test('a result alone gives the rank and the share of par, and no word or tile', () => {
  const played = play(seat('human'), QUIZ, 'finish');
  const text = 'Tilewright Grid Classic\n🟩🟩🟩🟩🟩🟩🟩⬜⬜⬜\nMaster · 88 points · 74% of par';
  expect(resultText(played)).toBe(text);
  expect(resultText(played.assisted())).toBe(`${text} (with help)`);
});

test('at a table, the score to beat is the person’s, from whichever seat', () => {
  const played = play(seat('easy', 'human'), CAT, QUIZ, 'pass', 'pass', 'pass', 'pass');
  expect(resultText(played)).toBe('Tilewright Grid Versus\nEasy bot 15 · 🏆 Me 88');
  expect(challengeOf(played).toBeat).toBe(88);
});

test('a game of several people, or of none, is no challenge', () => {
  expect(challengeOf(seat('human', 'human'))).toBeNull();
  expect(challengeOf(seat('easy'))).toBeNull();
});

test('a game that judges no words asks for no list of the sender’s', () => {
  expect(challengeOf(seat('human')).lexicon).toBe('club');
  expect(challengeOf(start(stripClassicGame, lexicon)).lexicon).toBe('english');
});

test('a room’s game is told by its players’ names, and is no challenge', () => {
  const played = play(seat('human', 'human'), CAT, QUIZ, 'pass', 'pass', 'pass', 'pass');
  const company = { players: ['human', 'friend'], names: ['Ash', 'Birch'] };
  const inRoom = { ...played, record: { ...played.record, ...company } };
  expect(resultText(inRoom)).toBe('Tilewright Grid Versus\nAsh 15 · 🏆 Birch 88');
  expect(challengeOf(inRoom)).toBeNull();
});
