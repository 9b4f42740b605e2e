// Turns the flags of `play` into a game that is ready for its next move.

import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { at } from '../../core/lists.ts';
import { unwrap } from '../../core/result.ts';
import { counted, localDate, quote } from '../../core/text.ts';
import { Lexicon } from '../../lexicon/lexicon.ts';
import { asListName } from '../../lexicon/list-names.ts';
import { plainName } from '../../lexicon/recorded-name.ts';
import type { GameRecord } from '../../play/record.ts';
import { hasOptions, type Replay, summaryOf } from '../../play/replay.ts';
import type { SaveSlot } from '../../play/save-slot.ts';
import { Session } from '../../play/session.ts';
import { dailyDate } from '../../play/streaks.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { english } from '../../tiles/tile-sets.ts';
import { fail } from '../failure.ts';
import { type GameFlags, gameOptions } from '../game-flags.ts';
import { notice } from '../output.ts';
import { lexiconOfRecord, missingList, namedForRecords } from '../storage/game-lexicons.ts';
import { withOwnWords } from '../storage/own-words.ts';
import { gamesOn, saves } from '../storage/saved-games.ts';
import { chooseList, chooseListFor, chooseTileSet } from '../words/choose.ts';
import type { Screen } from './screen.ts';

export interface PlayFlags extends GameFlags {
  readonly players?: readonly string[];
  readonly resume?: boolean;
}

export interface Opening {
  readonly screen: Screen;
  readonly session: Session;
  readonly slot: SaveSlot;
}

interface Unfinished {
  readonly screen: Screen;
  readonly record: GameRecord;
  readonly slot: SaveSlot;
}

/** A new game, on the first of the screens. */
export async function dealGame(screens: readonly Screen[], flags: PlayFlags): Promise<Opening> {
  const screen = at(screens, 0);
  if (!screen.game.judgesWords && flags.words !== undefined) {
    fail(`${screen.game.title} uses no word list. Leave out --words, or choose another --mode.`);
  }
  const lexicon = screen.game.judgesWords
    ? namedForRecords(await chooseList(flags))
    : noWords((await chooseTileSet(flags.tiles)) ?? english);
  if (!hasSeatsFor(flags.mode, flags.players)) fail('Versus is for two players or more.');
  const today = flags.mode === 'daily' ? { date: localDate(new Date()) } : {};
  const session = Session.start(screen.game, {
    lexicon: await withOwnWords(lexicon),
    options: { ...today, ...gameOptions(screen.game, flags) },
    players: flags.players ?? screen.players(flags.mode),
    seed: flags.seed,
  });
  const dealt = { screen, session: unwrap(session), slot: saves.newSlot() };
  if (lexicon.size < (screen.game.fewestWords ?? 0)) {
    notice(
      `With ${counted(lexicon.size, 'word')}, few hands will spell one. A short list suits: tilewright play grid`,
    );
  }
  return (await alreadyBegun(dealt)) ?? dealt;
}

/**
 * A shared puzzle such as the Daily is one game, so starting it again carries on with it. Once it
 * is finished, its answers may be known, and it is played again only for practice.
 */
async function alreadyBegun(dealt: Opening): Promise<Opening | null> {
  const { game, record, lexicon } = dealt.session;
  if (!game.series?.(record.options)) return null;
  const isSame = (other: GameRecord) =>
    other.game === game.id &&
    dailyDate(other.options) === dailyDate(record.options) &&
    isDeepStrictEqual(other.players, record.players) &&
    hasOptions(game, other, record.options);

  for await (const { played, slot } of gamesOn('playing', isSame, [game])) {
    return { ...dealt, session: unwrap(Session.resume(game, played.record, lexicon)), slot };
  }
  if ((await gamesOn('finished', isSame, [game]).next()).done) return null;
  notice('You have finished this one already, so this game will set no personal best.');
  return { ...dealt, session: dealt.session.assisted() };
}

/** Carries on an unfinished game on any of the screens. */
export async function resumeGame(screens: readonly Screen[], flags: PlayFlags): Promise<Opening> {
  const such = Object.keys(flags).length > 1 ? ' with those options' : '';
  const { screen, record, slot } =
    (await findUnfinished(screens, flags)) ?? fail(`There is no unfinished game${such} to resume.`);
  const lexicon = screen.game.judgesWords ? await listFor(record, flags) : noWords(record.tileSet);
  const session = Session.resume(screen.game, record, await withOwnWords(lexicon));
  return { screen, session: unwrap(session), slot };
}

/** The last played of the games that fit the flags. One with the list of `--words` comes first. */
async function findUnfinished(
  screens: readonly Screen[],
  flags: PlayFlags,
): Promise<Unfinished | undefined> {
  const tileSet = await chooseTileSet(flags.tiles);
  let latest: Unfinished | undefined;
  const games = screens.map(({ game }) => game);
  for await (const { played, slot } of gamesOn('playing', undefined, games)) {
    const screen = screens.find(({ game }) => game === played.game);
    if (!screen || !fits(played, flags, tileSet)) continue;
    const found = { screen, record: played.record, slot };
    if (flags.words === undefined || isPlayedWith(played.record, flags.words)) return found;
    latest ??= found;
  }
  return latest;
}

/** It goes by the list's name, since the list itself may since have been changed or removed. */
function isPlayedWith({ lexicon }: GameRecord, words: string): boolean {
  return [asListName(words), basename(words)].includes(plainName(lexicon));
}

function fits(played: Replay, flags: PlayFlags, tileSet: TileSet | undefined): boolean {
  const { game, record } = played;
  const agrees = (given: unknown, saved: unknown) =>
    given === undefined || isDeepStrictEqual(given, saved);
  const given = gameOptions(game, flags);
  const { mode, ...options } = given;
  const wouldDealIt = hasOptions(game, record, given) && hasSeatsFor(flags.mode, record.players);
  const describesIt =
    agrees(mode, summaryOf(played)?.mode) &&
    hasOptions(game, record, { ...record.options, ...options });
  return (
    agrees(flags.players, record.players) &&
    agrees(flags.seed, record.seed) &&
    agrees(tileSet?.dealtLetters, record.tileSet.dealtLetters) &&
    (wouldDealIt || describesIt)
  );
}

function hasSeatsFor(mode: string | undefined, players: readonly string[] | undefined): boolean {
  return mode !== 'versus' || players?.length !== 1;
}

/** A game keeps to the list that it began with. `--words` stands in for one that is not here. */
async function listFor(record: GameRecord, { words }: PlayFlags): Promise<Lexicon> {
  const kept = await lexiconOfRecord(record);
  if (words === undefined) return kept ?? missingList(record);
  if (!kept) return chooseListFor(words, record.tileSet);
  if (!isPlayedWith(record, words)) {
    notice(`No such game was begun with ${quote(words)}. This one keeps its own word list.`);
  }
  return kept;
}

function noWords(tileSet: TileSet): Lexicon {
  return Lexicon.fromWords([], { name: 'none', tileSet });
}
