// A GCG file taken apart into its header and its events, none of which is yet checked by the rules.

import { range } from '../../../core/lists.ts';
import { ok, type Refusal, type Result, refuse } from '../../../core/result.ts';
import { composed, printable, quote, sanitizeName } from '../../../core/text.ts';
import type { Seat } from '../../../play/game.ts';
import { SEATS } from '../rules.ts';

/** Text from a numbered line. */
interface Numbered {
  readonly line: number;
  readonly text: string;
}

export interface GcgPlayer {
  readonly line: number;
  readonly nick: string;
  readonly name: string;
}

/** `text` is what follows `>nick:`. */
export interface GcgEvent extends Numbered {
  /** More than one where players share a nickname. */
  readonly seats: readonly Seat[];
  readonly notes: string[];
}

export interface GcgFile {
  readonly players: GcgPlayer[];
  readonly events: GcgEvent[];
  /** By name, the last `#name text` line of each kind. */
  readonly pragmas: Map<string, Numbered>;
  /** With any notes that come before the first event. */
  readonly description: string[];
}

/** A nickname may hold a colon or, against the format, a space. */
const EVENT = /^> ?(\S+(?=: )|[^:]*):(.*)$/;

/** The name ends at a space or, as in `#note:`, a colon. */
const PRAGMA = /^#([^ :]*):? ?(.*)$/;
/** `#- text` continues the pragma before it. */
const CONTINUATION_PRAGMA = '-';

/** Whether text is more like GCG than like a record, which is JSON. */
export function isGcg(text: string): boolean {
  return !text.trimStart().startsWith('{') && /^[ \t]*(#player\d|>\S)/im.test(text);
}

export function refuseLine(line: number, message: string): Refusal {
  return refuse('bad-gcg', `Line ${line}: ${message}`);
}

export function splitGcg(whole: string): Result<GcgFile> {
  const file: GcgFile = { players: [], events: [], pragmas: new Map(), description: [] };
  /** Where a line with no prefix runs on to. */
  let runOn: string[] | null = null;
  const lines = composed(whole).split('\n');
  for (const [index, raw] of lines.entries()) {
    const line = index + 1;
    // Direction marks are kept in a player's name, and are removed everywhere else.
    const sanitized = sanitizeName(raw);
    const text = /^#player\d/i.test(sanitized) ? sanitized : sanitizeName(printable(sanitized));
    if (text === '') continue;
    if (text.startsWith('#')) {
      const read = addPragma(file, { line, text }, runOn);
      if (!read.ok) return read;
      runOn = read.value;
    } else if (runOn && !startsEvent(file, text)) {
      runOn.push(text);
    } else {
      const refusal = addEvent(file, { line, text });
      if (refusal) return refusal;
      runOn = null;
    }
  }
  return refuseMissingPlayer(file) ?? ok(file);
}

/** A note may quote someone with `>`, and an event that has lost its `>` must not pass for a note. */
function startsEvent({ players }: GcgFile, text: string): boolean {
  const [, mark, nick = ''] = /^(>?)([^:]*):/.exec(text) ?? [];
  const hasNumbers = /[+-]\d{1,6} -?\d/.test(text);
  const isPlayer = seatsCalled(players, nick).length > 0;
  return mark ? isPlayer || hasNumbers : isPlayer && hasNumbers;
}

/** Gives the list that the pragma's text runs on into, if it may run on. */
function addPragma(
  file: GcgFile,
  { line, text }: Numbered,
  runOn: string[] | null,
): Result<string[] | null> {
  const [, written = '', rest = ''] = PRAGMA.exec(text) ?? [];
  const name = written.toLowerCase();
  if (name === CONTINUATION_PRAGMA) return ok(addContinuation(file, { line, text: rest }, runOn));
  if (/^player\d+$/.test(name)) {
    return addPlayer(file, Number(name.replace('player', '')), { line, text: rest }) ?? ok(null);
  }
  if (name !== 'note' && name !== 'description') {
    file.pragmas.set(name, { line, text: rest });
    // It may be a line of a note that starts with #, or have run-on lines that are of no use here.
    return ok(runOn ?? []);
  }
  const notes = name === 'note' ? getCurrentNotes(file) : file.description;
  if (rest !== '') notes.push(rest);
  return ok(notes);
}

function getCurrentNotes({ events, description }: GcgFile): string[] {
  return events.at(-1)?.notes ?? description;
}

/** Appends `text` to the title if that is on the previous line, and otherwise to `runOn` or the last event's notes. */
function addContinuation(
  file: GcgFile,
  { line, text }: Numbered,
  runOn: string[] | null,
): string[] {
  const notes = runOn ?? getCurrentNotes(file);
  const title = file.pragmas.get('title');
  if (title?.line === line - 1)
    file.pragmas.set('title', { line, text: `${title.text} ${text}`.trim() });
  else if (text !== '') notes.push(text);
  return notes;
}

function addPlayer(file: GcgFile, number: number, { line, text }: Numbered): Refusal | null {
  const [, nick = '', name = ''] = /^(\S*) ?(.*)$/.exec(text) ?? [];
  if (number < 1 || number > SEATS.max) {
    return refuseLine(line, `The players are numbered from 1 to ${SEATS.max}.`);
  }
  if (nick === '') return refuseLine(line, `#player${number} has no nickname.`);
  if (file.players[number - 1]) {
    return refuseLine(line, `#player${number} is named twice. A file may hold only one game.`);
  }
  file.players[number - 1] = { line, nick: printable(nick), name };
  return null;
}

function addEvent(file: GcgFile, { line, text }: Numbered): Refusal | null {
  const [, nick, rest] = EVENT.exec(text) ?? [];
  if (nick === undefined || rest === undefined) {
    return refuseLine(
      line,
      `${quote(text)} starts with neither # nor >nickname:, so it is not GCG.`,
    );
  }
  const seats = seatsCalled(file.players, nick);
  if (seats.length === 0)
    return refuseLine(line, `No #player line before it names ${quote(nick)}.`);
  file.events.push({ line, seats, text: rest.trim(), notes: [] });
  return null;
}

/** People who type a game in are not always exact about a nickname. */
function seatsCalled(players: readonly (GcgPlayer | undefined)[], given: string): Seat[] {
  const seatsWhere = (fits: (player: GcgPlayer) => boolean) =>
    players.flatMap((player, seat) => (player && fits(player) ? [seat] : []));
  const exact = seatsWhere(({ nick }) => nick === given);
  const wanted = given.trim().toLowerCase();
  if (exact.length > 0 || wanted === '') return exact;
  return seatsWhere(({ nick, name }) =>
    [nick, name, `${nick} ${name}`].some((each) => each.toLowerCase() === wanted),
  );
}

function refuseMissingPlayer({ players, events }: GcgFile): Refusal | null {
  if (players.length === 0) return refuse('bad-gcg', 'It has no #player lines, so it is not GCG.');
  const seats = Math.max(players.length, SEATS.min);
  const missing = range(seats).find((seat) => !players[seat]);
  if (missing === undefined) return null;
  return refuseLine(
    events[0]?.line ?? 1,
    `A #player${missing + 1} line must come before the events.`,
  );
}
