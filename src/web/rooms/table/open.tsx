import type { VNode } from 'preact';
import { ok, type Result } from '../../../core/result.ts';
import type { Lexicon } from '../../../lexicon/lexicon.ts';
import type { RoomSetup } from '../../../rooms/answers.ts';
import { listingOf } from '../../games/catalogue.ts';
import { Fitted } from '../../table/fittings.ts';
import type { RoomClient } from '../room-client.ts';
import type { Extras } from './actions.tsx';
import { roomFittings } from './fittings.tsx';
import { RoomTable } from './table.ts';

/** One visitor's place at a room's game, once it has begun. */
interface Seating extends Extras {
  readonly client: RoomClient;
  readonly setup: RoomSetup;
  readonly lexicon: Lexicon;
  /** Aborts when the visitor leaves, or changes seat. */
  readonly stay: AbortSignal;
}

/** The screen on which a room's game goes on. */
export async function roomTable(seating: Seating): Promise<Result<VNode>> {
  const { client, setup, lexicon, stay } = seating;
  const { follower } = client;
  const listing = listingOf(setup.game);
  if (!listing.ok) return listing;
  const { page } = await listing.value.load();
  const foresight = setup.isRace ? await page.loadForesight?.() : undefined;
  const table = new RoomTable({ page, follower, lexicon, foresight });
  table.open(stay, client);

  // The clocks ran on while the game was loading.
  follower.checkAfresh();
  return ok(<Fitted value={roomFittings(table, seating)}>{page.draw(table)}</Fitted>);
}
