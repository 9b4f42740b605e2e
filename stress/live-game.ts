import { at, highest } from '../src/core/lists.ts';
import { type RefusalCode, type Result, unwrap } from '../src/core/result.ts';
import type { Answers } from '../src/rooms/answers.ts';
import { freshSeed } from '../src/tiles/random.ts';
import { type Connection, freshToken } from '../src/web/rooms/connection.ts';
import { type Choice, choose, type Kind } from './line-up.ts';
import type { Tally } from './tally.ts';
import { connect, Visitor } from './visitor.ts';

/** What a move may be told when a rival move or a race's clock got there first. */
const TOO_LATE: readonly RefusalCode[] = ['stale-move', 'not-your-turn', 'game-over'];

interface Move extends Choice {
  readonly id: string;
  readonly seat: number;
  readonly step: number;
}

export interface Venue {
  /** With two servers, a room has a visitor on each, and every move races one through the other. */
  readonly servers: readonly string[];
  readonly tally: Tally;
}

/** A room with two visitors. Where a bot has the other seat, the second looks on. */
export class LiveGame {
  readonly #kind: Kind;
  readonly #venue: Venue;
  readonly #room: string;
  readonly #visitors: readonly Visitor[];
  #turns = 0;

  /** Opens a room, fills its seats, and waits until both visitors have seen the game begin. */
  static async begin(kind: Kind, venue: Venue): Promise<LiveGame> {
    const { game, options, players } = kind;
    const line = (index: number) => connect(at(venue.servers, index % venue.servers.length));
    const [hostLine, token] = [line(0), freshToken()];
    const wish = { game: game.id, options, players };
    const { room } = unwrap(await hostLine.ask({ kind: 'open', token, wish }));

    const host = new Visitor(hostLine, room, token);
    const guest = new Visitor(line(1), room, freshToken());
    unwrap(await host.ask('sit', { name: 'Host' }));
    if (players === 'race' || players[1] === 'human') {
      unwrap(await guest.ask('sit', { name: 'Guest' }));
    }
    if (players === 'race') unwrap(await host.ask('start', {}));
    await Promise.all([host, guest].map((each) => each.sees(({ position }) => position !== null)));
    return new LiveGame(kind, venue, room, [host, guest]);
  }

  private constructor(kind: Kind, venue: Venue, room: string, visitors: readonly Visitor[]) {
    this.#kind = kind;
    this.#venue = venue;
    this.#room = room;
    this.#visitors = visitors;
  }

  get isOver(): boolean {
    return this.#visitors.some(({ room }) => room.peek()?.isOver);
  }

  /** Makes a move, if anyone knows it to be their turn. Says whether one was acknowledged. */
  async takeTurn(): Promise<boolean> {
    const ready = this.#visitors.filter(({ turn }) => turn !== null);
    const mover = highest(ready, ({ movedAt }) => -movedAt);
    if (!mover?.turn) return false;
    const { seat, position } = mover.turn;
    const other = at(this.#visitors, 1 - this.#visitors.indexOf(mover));
    const moveOf = (level: 'greedy' | 'easy'): Move => ({
      ...choose(this.#kind.game, level, position),
      id: freshSeed(),
      seat,
      step: position.step,
    });

    const move = moveOf('greedy');
    const sendings: [Connection, Move][] = [[mover.connection, move]];
    if (this.#venue.servers.length > 1) {
      // By turns, the same move as after a retry, and another as from a second device.
      sendings.push([other.connection, this.#turns++ % 3 === 0 ? move : moveOf('easy')]);
    }

    const sentAt = performance.now();
    const answers = await Promise.all(sendings.map((each) => this.#send(mover, ...each)));
    const { tally } = this.#venue;
    if (!answers.some(({ ok }) => ok)) {
      if (this.#kind.players !== 'race') this.#fault(`"${move.text}" was refused in its turn.`);
      return false;
    }
    tally.window.moves++;
    const { movedAt } = mover;
    const delivery = other.sees(({ seq }) => seq >= movedAt);
    void delivery.then(() => tally.window.delivered.endedSince(sentAt));
    return true;
  }

  close(): void {
    for (const visitor of this.#visitors) visitor.depart();
  }

  async #send(
    mover: Visitor,
    line: Connection,
    { id, seat, step, move, text }: Move,
  ): Promise<Result<Answers['move']>> {
    const { tally } = this.#venue;
    const room = this.#room;
    const sentAt = performance.now();
    tally.unanswered++;
    const answer = await line.ask({ kind: 'move', room, token: mover.token, step, id, move });
    tally.unanswered--;

    tally.answered.push({ room, seat, step, id, text, seq: answer.ok ? answer.value.seq : null });
    if (answer.ok) {
      tally.window.acknowledged.endedSince(sentAt);
      mover.movedAt = answer.value.seq;
    } else if (!TOO_LATE.includes(answer.code)) {
      this.#fault(`"${text}" was refused: ${answer.message}`);
    }
    return answer;
  }

  #fault(sentence: string): void {
    this.#venue.tally.faults.push(`In room ${this.#room}, ${sentence}`);
  }
}
