// Holds what the players were told against what the database has.

import type { Seat } from '../src/play/game.ts';

/** A move that was sent, and the answer to it. */
export interface Answered {
  readonly room: string;
  readonly seat: Seat;
  readonly step: number;
  readonly id: string;
  /** In the game's notation. */
  readonly text: string;
  /** Where the server said that it is in the room's log, or null if it was refused. */
  readonly seq: number | null;
}

/** An event in a room's log. Only a person's move has an id. */
export interface Stored {
  readonly room: string;
  readonly seq: number;
  readonly move: { readonly id: string; readonly text: string } | null;
}

const FIRST_SEQ = 0;

/** A sentence for each fault. The log is in order of room and then of `seq`. */
export function audit(answered: readonly Answered[], log: readonly Stored[]): string[] {
  return [...gaps(log), ...duplicates(log), ...untruths(answered, log), ...forks(answered)];
}

function* gaps(log: readonly Stored[]): Generator<string> {
  const nextIn = new Map<string, number>();
  for (const { room, seq } of log) {
    const next = nextIn.get(room) ?? FIRST_SEQ;
    if (seq !== next) yield `Gap: room ${room} has event ${seq} where ${next} should be.`;
    nextIn.set(room, seq + 1);
  }
}

function* duplicates(log: readonly Stored[]): Generator<string> {
  const seen = new Set<string>();
  for (const { room, seq, move } of log) {
    if (!move) continue;
    if (seen.has(move.id)) yield `Duplicated: room ${room} has "${move.text}" again at ${seq}.`;
    seen.add(move.id);
  }
}

function* untruths(answered: readonly Answered[], log: readonly Stored[]): Generator<string> {
  const moveAt = new Map(log.map(({ room, seq, move }) => [`${room} ${seq}`, move]));
  const storedIds = new Set(log.map(({ move }) => move?.id));
  for (const { room, seq, id, text } of answered) {
    if (seq === null) {
      if (storedIds.has(id)) yield `Refused but stored: room ${room} has "${text}".`;
      continue;
    }
    const stored = moveAt.get(`${room} ${seq}`);
    if (stored?.id !== id) {
      yield `Lost: room ${room} does not have "${text}" at ${seq}.`;
    } else if (stored.text !== text) {
      yield `Altered: room ${room} has "${stored.text}" at ${seq}, not "${text}".`;
    }
  }
}

function* forks(answered: readonly Answered[]): Generator<string> {
  const idFor = new Map<string, string>();
  for (const { room, seat, step, id } of answered.filter(({ seq }) => seq !== null)) {
    const turn = `step ${step} of seat ${seat} in room ${room}`;
    if ((idFor.get(turn) ?? id) !== id) yield `Forked: two moves were acknowledged for ${turn}.`;
    idFor.set(turn, id);
  }
}
