import { ok, type Result, refuse } from '../core/result.ts';
import { quote } from '../core/text.ts';
import type { Game, Ruleset } from '../play/game.ts';
import type { GameRecord } from '../play/record.ts';
import { type Replay, replay } from '../play/replay.ts';
import { crosswordGame } from './crossword/game.ts';
import { crosswordTranscript } from './crossword/gcg/transcript.ts';
import { duelGame } from './duel/game.ts';
import { gridGame } from './grid/game.ts';
import { stripClassicGame } from './strip/classic.ts';
import { stripWordsGame } from './strip/words.ts';

/** Every game that can be played. */
export const games: readonly Game[] = [
  gridGame,
  stripClassicGame,
  stripWordsGame,
  duelGame,
  crosswordGame,
];

export function gameCalled(id: string): Result<Game> {
  const game = games.find((each) => each.id === id);
  return game ? ok(game) : refuse('bad-record', `There is no game ${quote(id)}.`);
}

/** A record may also hold a game that was played elsewhere. */
export function rulesetCalled(id: string): Result<Ruleset> {
  return id === crosswordTranscript.id ? ok(crosswordTranscript) : gameCalled(id);
}

/** Replays a record of whichever game it names. */
export function replayRecord(record: GameRecord): Result<Replay> {
  const ruleset = rulesetCalled(record.game);
  return ruleset.ok ? replay(ruleset.value, record) : ruleset;
}
