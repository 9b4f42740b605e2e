// How rooms come to be: from a host's wish, or as the rematch of another.

import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { counted } from '../../core/text.ts';
import { Lexicon } from '../../lexicon/lexicon.ts';
import type { Answers } from '../../rooms/answers.ts';
import type { RoomEvent } from '../../rooms/events.ts';
import { type Plan, planFor, rematchPlan, rematchSeat } from '../../rooms/plan.ts';
import { validateDeal, validateLexicon } from '../../rooms/playable-words.ts';
import type { Checked } from '../../rooms/requests.ts';
import { isOver, seatOf } from '../../rooms/room.ts';
import { sit } from '../../rooms/seating.ts';
import { roomIdFrom, visitorWith } from './secrets.ts';
import type { Services } from './services.ts';
import { ownListOf, type WordList } from './word-lists.ts';

type Opened = Result<Answers['open']>;

interface Opening {
  readonly room: string;
  readonly plan: Plan;
  /** Whose allowance of rooms it counts against. */
  readonly address: string;
  /** Called only if the room is new and allowed, since making a list takes time. */
  readonly listOf: () => WordList | Promise<WordList>;
}

export async function openRoom(
  services: Services,
  { token, wish }: Checked<'open'>,
  address: string,
): Promise<Opened> {
  const usualList = services.lists.usual;
  const { list: own } = wish;
  const plan = planFor(wish, own?.tiles ?? usualList.lexicon.tileSet, visitorWith(token));
  if (!plan.ok) return plan;
  const listOf = () =>
    own
      ? ownListOf(Lexicon.fromWords(own.words, { name: own.name, tileSet: own.tiles }))
      : usualList;
  return open(services, { room: roomIdFrom(token), plan: plan.value, address, listOf });
}

/** Opens the next room if nobody has, and seats the asker there. Each step is harmless to repeat. */
export async function rematch(
  services: Services,
  { room: id, token }: Checked<'rematch'>,
  address: string,
): Promise<Opened> {
  const { rooms, lists, now } = services;
  const visitor = visitorWith(token);
  const found = await rooms.current(id);
  if (!found.ok) return found;
  const before = found.value;
  const seat = seatOf(before, visitor);
  if (!isOver(before) || (seat === null && visitor !== before.host)) {
    return refuse('not-allowed', 'A game’s players can ask for a rematch, once it is over.');
  }

  const { seed, lexicon } = before.dealt.record;
  const room = roomIdFrom(seed);
  const plan = rematchPlan(before, visitor);
  const opened = await open(services, { room, plan, address, listOf: () => lists.named(lexicon) });
  if (!opened.ok) return opened;
  if (seat !== null) {
    const name = before.seats[seat]?.name ?? '';
    // If a bot has been given the seat meanwhile, the asker arrives as an onlooker.
    await rooms.change(room, (next) =>
      sit(next, { visitor, now: now() }, name, rematchSeat(before, seat)),
    );
  }
  await rooms.change(id, ({ rematch: known, seq }) =>
    ok(known ? { seq } : { kind: 'rematched', at: now(), room }),
  );
  return opened;
}

async function open(services: Services, opening: Opening): Promise<Opened> {
  const { room, address } = opening;
  const attempt = { isCharged: false };
  try {
    const created = await services.rooms.create(room, async () => {
      const refusal = await refuseAnother(services, address);
      attempt.isCharged = refusal === null;
      return refusal ?? firstEvent(services, opening);
    });
    return created.ok ? ok({ room }) : created;
  } catch (error) {
    // The page will try again and again, and the fault is not its own.
    if (attempt.isCharged) await services.allowances.roomsByAddress.refund(address);
    throw error;
  }
}

async function firstEvent(
  services: Services,
  { room, plan, listOf }: Opening,
): Promise<Result<RoomEvent<'opened'>>> {
  const { lists, thinkers, limits, log, now } = services;
  const list = await listOf();
  const lexiconError = validateLexicon(list.lexicon, plan);
  if (lexiconError) return lexiconError;
  const record = await thinkers.deal(list, plan, limits.dealMs);
  if (!record.ok) return record;
  const dealError = validateDeal(list.lexicon, record.value);
  if (dealError) return dealError;
  await lists.keep(list, now());
  const { game, host, hostTimeoutMs, previous, invited, isRace } = plan;
  log.info({ room, game }, 'room opened');
  const fields = { host, hostTimeoutMs, previous, invited, isRace, record: record.value };
  return ok({ kind: 'opened', at: now(), ...fields });
}

async function refuseAnother(
  { store, limits, allowances }: Services,
  address: string,
): Promise<Refusal | null> {
  if ((await store.countRooms()) >= limits.rooms) {
    const most = counted(limits.rooms, 'room');
    return refuse('over-limit', `This server is full: it holds at most ${most}.`);
  }
  if (await allowances.roomsByAddress.spend(address)) return null;
  const most = counted(limits.roomsPerAddress, 'room');
  return refuse('over-limit', `One network may open at most ${most} a day.`);
}
