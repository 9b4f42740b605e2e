// Records every message that each seat and an onlooker are sent, and checks it against the whole truth.

import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { games, replayRecord } from '../../src/games/catalogue.ts';
import { readRecord } from '../../src/play/record.ts';
import {
  caughtUp,
  goodMove,
  newSqliteFile,
  playOut,
  RACE,
  serverAt,
  TWO,
} from '../support/rooms.ts';

/** So long a run of tiles does not turn up by chance. */
const TELLING = 6;
const OPTIONS = {
  grid: { mode: 'cascade' },
  duel: { refill: true },
  crossword: { challenge: 'double' },
};
const ROOM_FIELDS = [
  'areSeatsKept',
  'canSit',
  'controlDelayMs',
  'id',
  'isHost',
  'isOver',
  'lastMoveId',
  'position',
  'race',
  'rematch',
  'seat',
  'seats',
  'seq',
];
const POSITION_FIELDS = ['clocks', 'last', 'scores', 'step', 'turn', 'view'];

const roomsIn = (heard) => heard.filter((data) => data?.[0] === 'room').map(([, room]) => room);
const asSent = (value) => JSON.parse(JSON.stringify(value));

/** The game as the server's own log has it, with its real seed. */
async function truthOf(server, id, seat = null) {
  const [opened, ...events] = await server.logOf(id);
  const turns = events.filter(
    (event) => event.kind === 'played' && (seat ?? event.seat) === event.seat,
  );
  const moves = turns.flatMap(({ entries }) => entries);
  return unwrap(replayRecord({ ...unwrap(readRecord(opened.record)), moves }));
}

/** The other hands, the top of the bag, and grids still to come. */
function hiddenFrom({ game, record }, state, viewer) {
  const hands = [...record.players.keys()]
    .filter((seat) => seat !== viewer)
    .map((seat) => game.view(state, seat));
  const later = state.rounds?.slice(state.round + 1).map(({ grid }) => grid.tiles) ?? [];
  const bag = (state.bag.tiles ?? state.bag).slice(0, 10);
  return [...hands.map(({ hand, rack }) => hand ?? rack ?? []), bag, ...later].filter(
    (tiles) => tiles.length >= TELLING,
  );
}

function expectOnlyOwnView(truth, { heard }, viewer) {
  const { game, record, states } = truth;
  const everything = JSON.stringify(heard);
  const bags = [record.deal.bag, ...(record.deal.rounds ?? []).map(({ bag }) => bag)];
  const shuffles = record.moves.map(({ ruling }) => ruling?.match(/^shuffle (.{10,})/)?.[1]);
  for (const secret of [record.seed, ...bags, ...shuffles].filter(Boolean))
    expect(everything).not.toContain(secret);

  const shown = roomsIn(heard).filter(({ position }) => position);
  expect(shown.length).toBeGreaterThan(2);
  for (const room of shown) {
    const state = states[room.position.step];
    expect(Object.keys(room).sort()).toEqual(ROOM_FIELDS);
    expect(Object.keys(room.position).sort()).toEqual(POSITION_FIELDS);
    expect(room.position.view).toEqual(asSent(game.view(state, viewer)));
    if (room.isOver) continue;
    // The unseen tiles are those that anyone can count, and they are sorted.
    const { unseen = [], ...view } = room.position.view;
    expect(unseen).toEqual(unseen.toSorted((a, b) => a - b));
    const text = JSON.stringify({ ...room, position: { ...room.position, view } });
    for (const tiles of hiddenFrom(truth, state, viewer)) expect(text).not.toContain(tiles.join());
  }
}

test.each(games.filter(({ seats }) => seats.max > 1))(
  '$title hides what it should',
  async ({ id: game }) => {
    const server = await serverAt(await newSqliteFile());
    const players = await server.seat({ game, options: OPTIONS[game] ?? {}, players: TWO });
    const onlooker = await server.visit(players[0].id);
    const everyone = [...players, onlooker];
    for (const visitor of everyone)
      for (const kind of ['describe', 'record']) await visitor.ask(kind, {});
    await playOut(game, players, (player) => {
      const { step, view } = player.room.value.position;
      const held = view.hand ?? view.rack;
      return step === 1 && held && game !== 'duel'
        ? { kind: 'exchange', tiles: held.slice(0, 3) }
        : goodMove(game, player);
    });
    await caughtUp(everyone);

    const truth = await truthOf(server, onlooker.id);
    for (const visitor of everyone) expectOnlyOwnView(truth, visitor, visitor.room.value.seat);
    expect(unwrap(await players[0].ask('record', {}))).not.toContain(truth.record.seed);
  },
);

test('a racer sees no other racer’s words, and an onlooker sees nobody’s', async () => {
  const server = await serverAt(await newSqliteFile());
  const racers = await server.seat({ ...RACE, options: { mode: 'cascade', clock: 60 } });
  const onlooker = await server.visit(racers[0].id);
  unwrap(await racers[0].ask('start', {}));
  for (let word = 0; word < 3; word++) unwrap(await racers[0].play(goodMove('grid', racers[0])));
  await caughtUp([...racers, onlooker]);

  expectOnlyOwnView(await truthOf(server, onlooker.id, 0), racers[0], 0);
  const untouched = await truthOf(server, onlooker.id, 1);
  expectOnlyOwnView(untouched, racers[1], 0);
  expectOnlyOwnView(untouched, onlooker, null);
  const standing = {
    seat: 0,
    words: 3,
    hasFinished: false,
    score: racers[0].room.value.position.scores[0],
  };
  expect(onlooker.room.value.race.standings[0]).toEqual(standing);
});
