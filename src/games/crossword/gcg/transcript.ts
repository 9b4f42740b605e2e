// A game that was played elsewhere. It has no bag, its racks may be partly unknown, and its totals
// are the annotator's, so it has a ruleset of its own, with the same moves and views. That lets it
// be saved, replayed and reviewed like any other. All that is not a move is a ruling:
//
//   rack SEAT [TILES]    whose line comes next, and what they are known to hold
//   withdrawn, upheld, overtime, went-out [TILES], left-with [TILES]    a line of the sheet
//   total POINTS         the total after the last line, where that is not what the board gives
//   note TEXT            a remark on the last line
//   end                  the last entry, whether or not the game was finished

import * as v from 'valibot';
import { at, range, sum } from '../../../core/lists.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import type { Ruleset, Seat } from '../../../play/game.ts';
import { GAME_OVER } from '../../../play/replay.ts';
import { EMPTY_BOARD, fullBag, withPlacement } from '../board.ts';
import { crosswordCoach, unjudged } from '../coach.ts';
import { RACK_SIZE } from '../layout.ts';
import { readMove, writeMove } from '../notation.ts';
import { SEATS, tilesSpent } from '../rules.ts';
import { scorePlacement, wordsOfMove } from '../scoring.ts';
import { lastPlay, scoresOf, standingPlays, withdraw, withEvent, wordsMade } from '../sheet.ts';
import { readRackTiles } from '../tile-text.ts';
import type { CrosswordMove, CrosswordView, Sheet, SheetLine } from '../types.ts';
import { tilesLeft } from '../unseen.ts';
import { viewSheet } from '../view.ts';

/** Ten times what a long game has. */
const MAX_LINES = 1000;

/** In place of a deal, what the file says about the game. */
export const aboutSchema = v.object({
  title: v.optional(v.string()),
  description: v.optional(v.string()),
});

export interface TranscriptTypes {
  readonly options: object;
  readonly deal: object;
  readonly state: Sheet;
  /** An exchange may give only the number of its tiles. */
  readonly move: CrosswordMove & { readonly unnamed?: number };
  readonly view: CrosswordView;
}

type TranscriptMove = TranscriptTypes['move'];

export const crosswordTranscript: Ruleset<TranscriptTypes> = {
  id: 'crossword-import',
  title: 'Imported crossword',
  seats: SEATS,
  judgesWords: true,
  coach: {
    assess: (view, move, supplies) =>
      move.unnamed === undefined ? crosswordCoach.assess(view, move, supplies) : unjudged(move),
  },
  referee: { apply: applyRuling },
  optionsSchema: () => v.strictObject({}),
  dealSchema: aboutSchema,
  start: ({ tileSet, seats }) =>
    ok({ tileSet, board: EMPTY_BOARD, racks: range(seats).map(() => []), lines: [], turn: 0 }),
  turn: ({ turn }) => turn,
  apply: applyMove,
  wordsFormed: wordsOfMove,
  wordsMade,
  scores: scoresOf,
  view: viewTranscript,
  writeMove: (sheet, move) =>
    move.unnamed === undefined ? writeMove(sheet, move) : `exchange ${move.unnamed}`,
  readMove(sheet, text) {
    const [, count] = /^exchange ([1-7])$/.exec(text) ?? [];
    return count
      ? ok({ kind: 'exchange', tiles: [], unnamed: Number(count) })
      : readMove(sheet, text);
  },
};

function applyMove(sheet: Sheet, move: TranscriptMove): Result<Sheet> {
  const seat = sheet.turn;
  if (seat === null) return GAME_OVER;
  const next = withMove(sheet, seat, move);
  // What was drawn is known only when the seat's next line gives it.
  return next.ok ? withinLimit({ ...next.value, racks: sheet.racks.with(seat, []) }) : next;
}

function withMove(sheet: Sheet, seat: Seat, move: TranscriptMove): Result<Sheet> {
  if (tilesSpent(move).length > RACK_SIZE) {
    return refuse('not-in-hand', `A move cannot take more than ${RACK_SIZE} tiles.`);
  }
  switch (move.kind) {
    case 'play': {
      const scored = scorePlacement(sheet.tileSet, sheet.board, move.placement);
      if (!scored.ok) return scored;
      const board = withPlacement(sheet.board, move.placement);
      return ok(withEvent({ ...sheet, board }, { kind: 'play', seat, ...scored.value }));
    }
    case 'exchange': {
      const count = move.unnamed ?? move.tiles.length;
      const event = { kind: 'exchange', seat, score: 0, count } as const;
      return ok(withEvent(sheet, event, { exchanged: move.tiles }));
    }
    case 'pass':
      return ok(withEvent(sheet, { kind: 'pass', seat, score: 0 }));
    case 'challenge':
      return refuse(
        'nothing-to-challenge',
        'An imported game gives only the outcome of a challenge.',
      );
  }
}

function applyRuling(sheet: Sheet, ruling: string): Result<Sheet> {
  const seat = sheet.turn;
  if (seat === null) return GAME_OVER;
  const [, verb = '', rest = ''] = /^(\S*) ?(.*)$/s.exec(ruling) ?? [];
  switch (verb) {
    case 'rack':
      return withRack(sheet, rest);
    case 'withdrawn': {
      const play = lastPlay(sheet);
      if (play?.seat === seat) return withinLimit(withdraw(sheet, play));
      return refuse('bad-record', 'A play can be withdrawn only by its player, straight after it.');
    }
    case 'upheld':
    case 'overtime':
      return withinLimit(withEvent(sheet, { kind: verb, seat, score: 0 }));
    case 'went-out':
    case 'left-with': {
      const tiles = readRackTiles(sheet.tileSet, rest);
      if (!tiles.ok) return tiles;
      return withinLimit(withEvent(sheet, { kind: verb, seat, score: 0, tiles: tiles.value }));
    }
    case 'end':
      return ok({ ...sheet, turn: null });
  }
  const amended = amendedLine(sheet, verb, rest);
  if (amended) return ok({ ...sheet, lines: sheet.lines.with(-1, amended) });
  return refuse('bad-record', `The ruling ${quote(ruling)} does not fit here.`);
}

/** A replay keeps a copy of the sheet for each change, so a line takes one total and one note. */
function amendedLine(sheet: Sheet, verb: string, text: string): SheetLine | null {
  const line = sheet.lines.at(-1);
  if (!line) return null;
  const { event } = line;
  if (verb === 'note' && event.note === undefined)
    return { ...line, event: { ...event, note: text } };
  if (verb !== 'total' || line.hasGivenTotal || !/^-?\d{1,9}$/.test(text)) return null;
  const score = event.score + Number(text) - at(scoresOf(sheet), event.seat);
  return { ...line, event: { ...event, score }, hasGivenTotal: true };
}

function withRack(sheet: Sheet, operands: string): Result<Sheet> {
  const [number = '', written = ''] = operands.split(' ');
  const seat = range(sheet.racks.length).find((each) => String(each) === number);
  if (seat === undefined) return refuse('bad-record', `There is no seat ${quote(number)}.`);
  const rack = readRackTiles(sheet.tileSet, written);
  if (!rack.ok) return rack;
  if (rack.value.length > RACK_SIZE) {
    return refuse('bad-record', `The rack ${quote(written)} has more than ${RACK_SIZE} tiles.`);
  }
  return ok({ ...sheet, turn: seat, racks: sheet.racks.with(seat, rack.value) });
}

function withinLimit(sheet: Sheet): Result<Sheet> {
  if (sheet.lines.length <= MAX_LINES) return ok(sheet);
  return refuse('over-limit', 'An imported game may have at most 1,000 events.');
}

/** The sizes of the racks and the bag follow from how many tiles each play took. */
function viewTranscript(sheet: Sheet, seat: Seat | null): CrosswordView {
  const seen = viewSheet(sheet, seat);
  const rackSizes = sheet.racks.map(() => RACK_SIZE);
  let bagSize = Math.max(fullBag(sheet.tileSet).length - sum(rackSizes), 0);
  for (const { seat: player, placement } of standingPlays(sheet)) {
    const drawn = Math.min(placement.length, bagSize);
    bagSize -= drawn;
    rackSizes[player] = Math.max(at(rackSizes, player) - placement.length + drawn, 0);
  }
  const unseen = tilesLeft(sheet.tileSet, sheet.board, seen.rack);
  return { ...seen, challenge: 'void', rackSizes, bagSize, unseen, openPlay: null };
}
