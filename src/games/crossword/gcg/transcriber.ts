// Turns GCG events into a transcript's entries, playing each through the rules as it goes.

import { at } from '../../../core/lists.ts';
import { type Refusal, unwrap } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import type { Seat } from '../../../play/game.ts';
import { tilesLacking } from '../../../play/rack-rules.ts';
import type { Entry } from '../../../play/record.ts';
import { applyEntry } from '../../../play/replay.ts';
import type { TileSet } from '../../../tiles/tile-set.ts';
import { RACK_SIZE } from '../layout.ts';
import { tilesSpent } from '../rules.ts';
import { scoresOf, seatAfter } from '../sheet.ts';
import { readRackTiles, writeRackTiles } from '../tile-text.ts';
import type { Sheet } from '../types.ts';
import { refuseSurplus } from '../unseen.ts';
import { type EventParts, readEventParts } from './events.ts';
import type { GcgEvent } from './lines.ts';
import { crosswordTranscript as game } from './transcript.ts';
import { wrongScore } from './wrong-score.ts';

export class Transcriber {
  readonly entries: Entry[] = [];
  readonly warnings: string[] = [];
  readonly tileSet: TileSet;
  readonly #splitsEnding: boolean;
  #sheet: Sheet;
  /** By seat, the total that the file last gave. */
  readonly #totals: number[];
  /** The score that the file gave for the last event. */
  #lastChange = 0;
  #line = 0;

  /** With `splitsEnding`, twice the rack to one player becomes a gain for one and a loss for the other. */
  constructor(tileSet: TileSet, seats: number, splitsEnding: boolean) {
    this.#sheet = unwrap(game.start({ options: {}, tileSet, seats }, {}));
    this.#totals = scoresOf(this.#sheet);
    this.tileSet = tileSet;
    this.#splitsEnding = splitsEnding;
  }

  addEvent({ line, seats, text, notes }: GcgEvent): Refusal | null {
    this.#line = line;
    const parts = readEventParts(text);
    if (!parts.ok) return parts;
    const { rack, action, total } = parts.value;
    const before = this.#sheet;
    const seat = this.#whose(seats, parts.value);
    const refusal =
      'move' in action
        ? this.#addMove(seat, rack, action.move)
        : (this.setRack(seat, rack) ?? this.#add(action));
    if (refusal) return refusal;

    this.#checkNumbers(seat, parts.value, before);
    const change = total - at(this.#totals, seat);
    this.#totals[seat] = total;
    this.#lastChange = parts.value.change;
    const earlier = at(scoresOf(before), seat);
    return (
      this.#settle(seat, earlier, change) ??
      (notes.length > 0 ? this.#add({ ruling: `note ${notes.join('\n')}` }) : null)
    );
  }

  setRack(seat: Seat, rack: string): Refusal | null {
    return this.#add({ ruling: `rack ${seat} ${rack}`.trim() });
  }

  /** Players who share a nickname are told apart by their totals, and then by whose turn it is. */
  #whose(seats: readonly Seat[], { change, total }: EventParts): Seat {
    const last = this.#sheet.lines.at(-1)?.event.seat ?? -1;
    const inTurn = [...seats.filter((seat) => seat > last), ...seats];
    return inTurn.find((seat) => at(this.#totals, seat) + change === total) ?? at(inTurn, 0);
  }

  /** A partial rack is filled out with the tiles that the move shows it to have held. */
  #addMove(seat: Seat, written: string, text: string): Refusal | null {
    const { tileSet } = this;
    const given = readRackTiles(tileSet, written);
    if (!given.ok) return given;
    const move = this.#checkedMove(text);
    if (!move.ok) return move;
    const spent = tilesSpent(move.value);
    const lacking = tilesLacking(given.value, spent);
    let rack = [...given.value, ...lacking];
    if (rack.length > RACK_SIZE && given.value.length <= RACK_SIZE) {
      const missing = writeRackTiles(tileSet, lacking);
      this.#warn(`The rack ${quote(written)} lacks ${missing}, so it is taken as unknown.`);
      rack = [...spent];
    }
    return (
      this.setRack(seat, writeRackTiles(tileSet, rack)) ??
      this.#add({ seat, move: game.writeMove(this.#sheet, move.value) })
    );
  }

  #checkedMove(text: string): ReturnType<typeof game.readMove> {
    const move = game.readMove(this.#sheet, text);
    const applied = move.ok ? game.apply(this.#sheet, move.value) : move;
    return applied.ok ? move : applied;
  }

  #checkNumbers(seat: Seat, { change, total }: EventParts, before: Sheet): void {
    const { tileSet, board } = this.#sheet;
    const expected = at(this.#totals, seat) + change;
    const wrong = wrongScore(this.#sheet, change, this.#lastChange);
    if (wrong) {
      this.#warn(`${wrong} The file's total is kept.`);
    } else if (total !== expected) {
      this.#warn(`A score of ${change} makes ${expected}, not ${total}. The file's total is kept.`);
    }
    const surplus = refuseSurplus(tileSet, board, []);
    if (surplus && !refuseSurplus(tileSet, before.board, [])) this.#warn(surplus.message);
  }

  /** Gives the last line the file's change of total. */
  #settle(seat: Seat, earlier: number, change: number): Refusal | null {
    const { event } = at(this.#sheet.lines, this.#sheet.lines.length - 1);
    if (!this.#splitsEnding || event.kind !== 'went-out')
      return this.#setTotal(seat, earlier + change);
    const gain = Math.ceil(change / 2);
    const other = seatAfter(this.#sheet, seat);
    const tiles = writeRackTiles(this.tileSet, event.tiles);
    return (
      this.#setTotal(seat, earlier + gain) ??
      this.setRack(other, tiles) ??
      this.#add({ ruling: `left-with ${tiles}` }) ??
      this.#setTotal(other, at(scoresOf(this.#sheet), other) - (change - gain))
    );
  }

  #setTotal(seat: Seat, total: number): Refusal | null {
    return scoresOf(this.#sheet)[seat] === total ? null : this.#add({ ruling: `total ${total}` });
  }

  #add(entry: Entry): Refusal | null {
    const next = applyEntry(game, this.#sheet, entry);
    if (!next.ok) return next;
    this.#sheet = next.value;
    this.entries.push(entry);
    return null;
  }

  #warn(message: string): void {
    this.warnings.push(`Line ${this.#line}: ${message}`);
  }
}
