// The ways into a game: a link that describes one, a save, or a record in hand.

import type { VNode } from 'preact';
import { ok, type Refusal, type Result, unwrap } from '../../core/result.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { briefOptions } from '../../play/describe.ts';
import { readRecord, wasPlayedElsewhere } from '../../play/record.ts';
import { checkSetup, type Replay } from '../../play/replay.ts';
import { Session } from '../../play/session.ts';
import { navigate, type Visit } from '../app/navigation.ts';
import type { Opener } from '../app/opener.ts';
import { linkTo, valuesOf } from '../app/route.ts';
import { screenIfEarly } from '../daily/early.tsx';
import { type GamePageLoader, listingOf } from '../games/catalogue.ts';
import type { GamePage } from '../games/game-page.ts';
import { Loading } from '../parts/interlude.tsx';
import type { Message } from '../parts/message-line.tsx';
import { saves } from '../saving/browser-storage.ts';
import { type HeldGame, rememberedGame, savedGame } from '../saving/held-game.ts';
import { think, thinker } from '../thinking/thinker.ts';
import { builtInLexicon, chosenLexicon, lexiconOf, watchLexicon } from '../words/lexicons.ts';
import { findSave, unresumable, type Wish } from './find-save.ts';
import { Fitted } from './fittings.ts';
import { localFittings } from './local/fittings.tsx';
import { Keeper } from './local/keeper.ts';
import { LocalTable } from './local/table.ts';

/** `#/game/ID`, or `#/game` with a game in the visit's memory. */
export const openSavedGame: Opener = async ({ item }, visit) => {
  const held = (await rememberedGame(visit)) ?? (await savedGame(item));
  if (!held.ok) return held;
  const { record } = held.value;
  if (listingOf(record.game).ok && !wasPlayedElsewhere(record)) return openTable(held.value, visit);
  // A game that was played elsewhere can only be reviewed.
  if (visit.isCurrent) navigate(linkTo(`review/${item ?? ''}`), visit.memory, 'replaceState');
  return ok(<Loading />);
};

/** `#/PATH?OPTIONS` resumes the visit's own game, or else an unfinished one like it, or else deals. */
export function openGame(load: GamePageLoader): Opener {
  return async ({ query: { players, seed, ...query } }, visit) => {
    const [{ page }, own] = await Promise.all([load(), rememberedGame(visit)]);
    const ownTable = own?.ok ? await openTable(own.value, visit) : own;
    if (ownTable?.ok) return ownTable;

    const given = valuesOf(query);
    const options = page.complete?.(given) ?? given;
    const wish = { options, players: players?.split(',') ?? page.players(options), seed };
    const lexicon = await lexiconToDeal(page, wish);
    if (!lexicon.ok) return lexicon;
    const early = screenIfEarly(options);
    if (early) return ok(early);
    const faults = ownTable ? [ownTable] : [];
    const found = await findSave(page, wish, lexicon.value, visit, faults);
    const held = found ? ok(found) : await deal(page, wish, lexicon.value);
    return held.ok ? openTable(held.value, visit, faults[0]) : held;
  };
}

/** The screen on which a game goes on. It is saved from now, if it was not already. */
export async function openTable(
  { record, slot = saves.newSlot() }: HeldGame,
  visit: Visit,
  fault?: Refusal,
): Promise<Result<VNode>> {
  const listing = listingOf(record.game);
  if (!listing.ok) return listing;
  const [{ page }, lexicon] = await Promise.all([listing.value.load(), lexiconOf(record)]);
  if (!lexicon.ok) return lexicon;
  const session = Session.resume(page.game, record, lexicon.value);
  if (!session.ok) return unresumable(session);

  const keeper = new Keeper(session.value, slot, visit);
  if (fault) keeper.reportUnreadable(fault);
  // A finished game opens on its result, which waits for the save. Any other is shown at once.
  if (session.value.isOver) await keeper.settled;
  const table = new LocalTable(
    session.value,
    page,
    keeper,
    newGameLink(listing.value.path, page, session.value),
  );
  table.open(visit.signal);
  if (page.game.judgesWords) watchLexicon(() => lexiconOf(record), table.setLexicon, visit.signal);
  table.message.value = warningOfList(session.value);
  return ok(<Fitted value={localFittings(table)}>{page.draw(table)}</Fitted>);
}

function warningOfList({ game, lexicon, record }: Session): Message | null {
  if (lexicon.size >= (game.fewestWords ?? 0) || record.moves.length > 0) return null;
  const text = `Few hands will spell a word from a list of ${lexicon.size}. Choose another under Words.`;
  return { kind: 'refusal', text };
}

/** Leads to another game with the same players and options. */
export function newGameLink(path: string, page: GamePage, played: Replay): string {
  const options = page.afresh(briefOptions(played));
  const { players } = played.record;
  const isUsual = players.join() === page.players(options).join();
  return linkTo(path, { ...options, players: isUsual ? undefined : players });
}

/** A puzzle that everyone shares, such as the Daily, takes no notice of the player's own list. */
async function lexiconToDeal({ game }: GamePage, wish: Wish): Promise<Result<Lexicon>> {
  const chosen = game.series?.(wish.options) ? ok(await builtInLexicon()) : await chosenLexicon();
  if (!chosen.ok) return chosen;
  const setup = checkSetup(game, { ...wish, tileSet: chosen.value.tileSet });
  return setup.ok ? chosen : setup;
}

async function deal({ game }: GamePage, wish: Wish, lexicon: Lexicon): Promise<Result<HeldGame>> {
  const text = await think(lexicon, (jobs) => jobs.deal(game.id, wish));
  if (!text.ok) return text;
  // A seed deals the same tiles again, whose best game the player may by now have seen.
  const assisted =
    wish.seed !== undefined && (await thinker.ask((jobs) => jobs.hasPlayed(text.value)));
  return ok({ record: { ...unwrap(readRecord(text.value)), assisted } });
}
