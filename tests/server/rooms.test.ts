import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { replayRecord } from '../../src/games/catalogue.ts';
import { Lexicon } from '../../src/lexicon/lexicon.ts';
import { readRecord } from '../../src/play/record.ts';
import { lastState } from '../../src/play/replay.ts';
import { isSaveId } from '../../src/play/save-id.ts';
import { lexiconPath } from '../../src/rooms/answers.ts';
import { freshToken } from '../../src/web/rooms/connection.ts';
import { lexiconOf, refusal } from '../support/games.ts';
import {
  caughtUp,
  DATABASES,
  DRAW,
  DUEL,
  goodMove,
  playOut,
  RACE,
  serverAt,
  TWO,
  until,
} from '../support/rooms.ts';

const SPELLINGS = ['because', 'friend', 'island', 'people', 'school', 'wednesday'];

describe.each(DATABASES)('on $name', ({ newLocation }) => {
  const newServer = async (options) => serverAt(await newLocation(), options);

  test('each player gets their own record of a game, and a rematch changes who starts', async () => {
    const server = await newServer();
    const players = await server.seat(DUEL);
    const [ash, birch] = players;
    const onlooker = await server.visit(ash.id);
    expect(await ash.ask('record', {})).toMatchObject(refusal('not-allowed'));
    expect(await ash.ask('rematch', {})).toMatchObject(refusal('not-allowed'));
    await playOut('duel', players);

    const record = unwrap(readRecord(unwrap(await birch.ask('record', {}))));
    const played = unwrap(replayRecord(record));
    expect(record).toMatchObject({ players: ['friend', 'human'], names: ['Ash', 'Birch'] });
    expect(played.game.scores(lastState(played))).toEqual(ash.room.value.position.scores);
    expect(isSaveId(record.saved.id)).toBe(true);
    expect(await birch.ask('record', {})).toEqual(await birch.ask('record', {}));
    expect(await onlooker.ask('record', {})).toMatchObject(refusal('not-allowed'));
    expect(await onlooker.ask('rematch', {})).toMatchObject(refusal('not-allowed'));

    const asked = await Promise.all(players.map((player) => player.ask('rematch', {})));
    const { room } = unwrap(asked[0]);
    expect(asked[1]).toEqual(asked[0]);
    await until(onlooker, ({ rematch }) => rematch === room);
    expect((await server.visit(room, ash.token)).room.value).toMatchObject({
      seats: [{ name: 'Birch' }, { name: 'Ash' }],
      seat: 1,
      position: { turn: 0, step: 0 },
    });
  });

  test('a move is in the log before anyone hears of it', async () => {
    const server = await newServer();
    const [ash, birch] = await server.seat(DUEL);
    const told = until(birch, ({ position }) => position.step === 1).then(() =>
      server.logOf(ash.id),
    );
    const { seq } = unwrap(await ash.play('draw'));
    expect((await told)[seq]).toMatchObject({
      kind: 'played',
      entries: [{ seat: 0, move: 'draw' }],
    });
  });

  test('a move that cannot be stored is told to nobody, and goes through once it can be', async () => {
    const server = await newServer();
    const [ash, birch] = await server.seat(DUEL);
    const rename = (from, to) => server.db.schema.alterTable(from).renameTo(to).execute();
    await rename('room_events', 'away');
    const sent = ash.play(DRAW);
    await expect.poll(() => ash.connection.isOnline.value).toBe(false);
    expect(birch.room.value.position.step).toBe(0);
    await rename('away', 'room_events');
    expect(await sent).toEqual({ ok: true, value: { seq: 3 } });
    expect(await server.logOf(ash.id)).toHaveLength(4);
  });

  test('repeated, stale, illegal and out-of-turn moves change nothing', async () => {
    const server = await newServer();
    const [ash, birch] = await server.seat(DUEL);
    const onlooker = await server.visit(ash.id);
    expect(await birch.play(DRAW)).toMatchObject(refusal('not-your-turn'));
    expect(await onlooker.play(DRAW)).toMatchObject(refusal('not-allowed'));
    expect(await ash.play('play ZZZ')).toMatchObject(refusal('not-in-hand'));
    expect(await ash.play({ ruling: 'time-up' })).toMatchObject(refusal('bad-notation'));

    const move = { step: 0, id: 'first', move: DRAW };
    const answers = await Promise.all([ash.ask('move', move), ash.ask('move', move)]);
    await until(birch, ({ position }) => position.step === 1);
    unwrap(await birch.play(DRAW));
    answers.push(await ash.ask('move', move));
    expect(answers).toEqual(Array(3).fill({ ok: true, value: { seq: 3 } }));
    expect(await ash.ask('move', { ...move, id: 'second' })).toMatchObject(refusal('stale-move'));
    expect(await server.logOf(ash.id)).toHaveLength(5);
  });

  test('after a restart, a bot takes its turn and a visitor catches up unasked', async () => {
    const location = await newLocation();
    const first = await serverAt(location);
    const [ash] = await first.seat({ ...DUEL, players: ['human', 'expert'] }, ['Ash']);
    unwrap(await ash.play(DRAW));
    await first.close();
    await expect.poll(() => ash.connection.isOnline.value).toBe(false);

    const { clock, port } = first;
    await serverAt(location, { clock, port });
    await ash.ask('describe', {});
    clock.pass(1000);
    const { position } = await until(ash, (room) => room.position.step === 2);
    expect(position).toMatchObject({ turn: 0, last: { seat: 1, from: 1, hasMoved: true } });
    unwrap(await ash.play(DRAW));
    expect(ash.connection.isOnline.value).toBe(true);
  });

  test('clocks stop during a restart, and then time out with no request', async () => {
    const location = await newLocation();
    const first = await serverAt(location);
    const { clock } = first;
    const [ash] = await first.seat({ game: 'grid', options: { clock: 60 }, players: TWO });
    clock.pass(15_000);
    unwrap(await ash.play(goodMove('grid', ash)));
    await first.close();

    clock.pass(20_000);
    const second = await serverAt(location, { clock });
    const onlooker = await second.visit(ash.id);
    expect(onlooker.room.value.position.clocks).toEqual([45_000, 60_000]);
    clock.pass(60_000);
    const { position } = await until(onlooker, (room) => room.position.turn === 0);
    expect(position).toMatchObject({ clocks: [45_000, 0], last: { seat: 1, hasMoved: false } });
  });

  test('thirty race on one grid against one clock', async () => {
    const server = await newServer();
    const teacher = await server.open(RACE);
    const pupils = await Promise.all(Array.from({ length: 31 }, () => server.visit(teacher.id)));
    const [late, extra, ...racers] = pupils;
    await Promise.all(racers.map((racer, index) => racer.ask('sit', { name: `Pupil ${index}` })));
    expect(await racers[0].ask('start', {})).toMatchObject(refusal('not-allowed'));
    unwrap(await teacher.ask('start', {}));
    await caughtUp([teacher, ...pupils]);

    server.clock.pass(100_000);
    unwrap(await late.ask('sit', { name: 'Late' }));
    expect(late.room.value.position.clocks).toEqual([80_000]);
    expect(await extra.ask('sit', { name: 'Extra' })).toMatchObject(refusal('no-seat-free'));
    const best = goodMove('grid', late);
    for (const answer of await Promise.all(racers.map((racer) => racer.play(best)))) unwrap(answer);
    unwrap(await racers[7].play(goodMove('grid', racers[7])));
    unwrap(await late.play('pass'));
    expect(await late.ask('record', {})).toMatchObject(refusal('not-allowed'));

    server.clock.pass(80_000);
    const { race, position } = await until(teacher, ({ isOver }) => isOver);
    expect(race.standings).toHaveLength(30);
    expect(race.standings[0]).toMatchObject({ seat: racers[7].room.value.seat, words: 2 });
    expect(race.standings.at(-1)).toMatchObject({ seat: 29, score: 0, hasFinished: true });
    expect(position.view.plays).toEqual([]);
    const record = unwrap(readRecord(unwrap(await racers[7].ask('record', {}))));
    expect(record).toMatchObject({
      players: ['human'],
      names: [expect.any(String)],
      clocks: [180_000],
    });
  });

  test('a room keeps its words, whether the host’s or those of a server that has since changed', async () => {
    const location = await newLocation();
    const first = await serverAt(location, {
      lexicon: lexiconOf('cat cart care', { name: 'club' }),
    });
    const list = { name: 'english', tiles: 'english', words: SPELLINGS };
    const [teacher] = await first.seat({ ...RACE, list }, ['Ash']);
    const member = await first.open(RACE);
    await first.close();

    const second = await serverAt(location);
    const wordsOf = async ({ id }) => {
      const response = await fetch(`${second.url}/${lexiconPath(id)}`);
      return unwrap(Lexicon.unpack(new Uint8Array(await response.arrayBuffer())));
    };
    const spellings = await wordsOf(teacher);
    expect(spellings.words()).toEqual(SPELLINGS.map((word) => word.toUpperCase()));
    expect((await wordsOf(member)).words()).toEqual(['CARE', 'CART', 'CAT']);
    const back = await second.visit(teacher.id, teacher.token);
    expect(unwrap(await back.ask('describe', {})).lexicon).toBe(spellings.name);
    unwrap(await back.ask('start', {}));
    unwrap(await back.play(goodMove('grid', back, spellings)));
    expect(spellings.has(back.room.value.position.view.plays[0].word)).toBe(true);
  });

  test('an idle room expires, and whoever is in it is told', async () => {
    const location = await newLocation();
    const first = await serverAt(location);
    const { clock, port } = first;
    const idle = await first.open(DUEL);
    clock.pass(86_400_000);
    const newer = await first.open(DUEL);
    clock.pass(29 * 86_400_000);
    await first.close();
    const second = await serverAt(location, { clock, port });
    await expect.poll(() => second.logOf(idle.id)).toEqual([]);
    expect(await idle.ask('sit', { name: 'Ash' })).toMatchObject(refusal('no-such-room'));
    await expect
      .poll(() => idle.check().then(() => idle.refusal.value))
      .toMatchObject(refusal('no-such-room'));
    unwrap(await newer.ask('sit', { name: 'Ash' }));
  });

  test('no token is stored or logged, and opening twice makes one room', async () => {
    const server = await newServer();
    const request = { kind: 'open', token: freshToken(), wish: DUEL };
    const [once, twice] = await Promise.all([
      server.connect().ask(request),
      server.connect().ask(request),
    ]);
    expect(once).toEqual(twice);
    const host = await server.visit(once.value.room, request.token);
    unwrap(await host.ask('sit', { name: 'Ash' }));
    const log = await server.logOf(host.id);
    expect(log.map(({ kind }) => kind)).toEqual(['opened', 'sat']);
    expect(JSON.stringify([log, server.logged, host.heard])).not.toContain(request.token);
    expect(server.logged.map((line) => JSON.parse(line).msg)).toEqual(['listening', 'room opened']);
  });
});
