import { at } from '../core/lists.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { check } from '../core/schema.ts';
import { counted } from '../core/text.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import type { Game, GameTypes, Ruleset, Setup, Summary } from './game.ts';
import { type Entry, type GameRecord } from './record.ts';

/** A record together with every state that it passes through. */
export interface Replay<T extends GameTypes = GameTypes> {
  readonly game: Ruleset<T>;
  readonly record: GameRecord;
  /** The state as dealt, then the state after each of the record's moves. */
  readonly states: readonly T['state'][];
}

/** The replay of a game that can be played on from. */
export interface GameReplay<T extends GameTypes = GameTypes> extends Replay<T> {
  readonly game: Game<T>;
}

export const GAME_OVER = refuse('game-over', 'The game is over.');

/** Plays a record through by the rules. It judges no word and deals no tile. */
export function replay<T extends GameTypes>(
  game: Ruleset<T>,
  record: GameRecord,
): Result<Replay<T>> {
  if (record.game !== game.id) return refuse('bad-record', `It is not a game of ${game.title}.`);
  const setup = checkSetup(game, record);
  if (!setup.ok) return refuse('bad-record', setup.message);
  const deal = check(game.dealSchema, record.deal, 'bad-record');
  const start = deal.ok ? game.start(setup.value, deal.value) : deal;
  if (!start.ok) return refuse('bad-record', start.message);

  const states = [start.value];
  for (const [index, entry] of record.moves.entries()) {
    const next = applyEntry(game, at(states, index), entry);
    if (!next.ok) return refuse('bad-record', `Move ${index + 1} is illegal. ${next.message}`);
    states.push(next.value);
  }
  return ok({ game, record: { ...record, options: setup.value.options }, states });
}

/** A game that was played elsewhere is not: it can only be reviewed. */
export function isPlayable(played: Replay): played is GameReplay {
  return 'deal' in played.game;
}

export function lastState<T extends GameTypes>({ states }: Replay<T>): T['state'] {
  return at(states, states.length - 1);
}

export function summaryOf(played: Replay): Summary | undefined {
  return played.game.summarise?.(played.game.view(lastState(played), null));
}

/** The words that judge this game, on its own tiles. */
export function lexiconFor({ game, record }: Replay, lexicon: Lexicon): Lexicon {
  return (game.series?.(record.options) ? lexicon.unamended : lexicon).withTileSet(record.tileSet);
}

/** Checks a game's options, and fills in the defaults. */
export function readOptions<T extends GameTypes>(
  game: Ruleset<T>,
  tileSet: TileSet,
  given: object,
): Result<T['options']> {
  return check(game.optionsSchema(tileSet), given, 'bad-options');
}

/** Checks that these players and options can make a game. */
export function checkSetup<T extends GameTypes>(
  game: Ruleset<T>,
  { options, players, tileSet }: Pick<GameRecord, 'options' | 'players' | 'tileSet'>,
): Result<Setup<T>> {
  const { min, max } = game.seats;
  if (players.length < min || players.length > max) {
    const wanted = `${min === max ? '' : `${min} to `}${counted(max, 'player')}`;
    return refuse('bad-options', `${game.title} is for ${wanted}, not ${players.length}.`);
  }
  const checked = readOptions(game, tileSet, options);
  return checked.ok ? ok({ options: checked.value, tileSet, seats: players.length }) : checked;
}

/** Whether these options, however they are spelt, are the record's. */
export function hasOptions(game: Ruleset, record: GameRecord, options: object): boolean {
  const spelt = (given: object) => {
    const settled = readOptions(game, record.tileSet, given);
    return settled.ok && JSON.stringify(settled.value);
  };
  const wanted = spelt(options);
  return wanted !== false && wanted === spelt(record.options);
}

/** Takes one step of a record. */
export function applyEntry<T extends GameTypes>(
  game: Ruleset<T>,
  state: T['state'],
  entry: Entry,
): Result<T['state']> {
  const seat = game.turn(state);
  if (seat === null) return GAME_OVER;
  if ('ruling' in entry) {
    const refusal = refuse('bad-record', `${game.title} has no rulings.`);
    return game.referee?.apply(state, entry.ruling) ?? refusal;
  }
  if (entry.seat !== seat) return refuse('bad-record', "It is another seat's turn.");
  const move = game.readMove(state, entry.move);
  return move.ok ? game.apply(state, move.value) : move;
}
