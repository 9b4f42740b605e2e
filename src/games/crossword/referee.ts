// The rulings: `shuffle TILES`, `upheld` or `withdrawn` after a challenge, and `end`, which lists
// each seat's minutes of overtime if there were any.

import { at, sum, without } from '../../core/lists.ts';
import { ok, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import type { Referee } from '../../play/game.ts';
import { splitVerb } from '../../play/notation.ts';
import { TileBag } from '../../tiles/tile-bag.ts';
import { rackPoints } from './board.ts';
import { returnToBag, rulingDue } from './rules.ts';
import { lastPlay, type SeatsPlay, seatAfter, withdraw, withEvent } from './sheet.ts';
import { readRackTiles, writeRackTiles } from './tile-text.ts';
import type { ChallengeRule, CrosswordEvent, CrosswordState } from './types.ts';

export const MINUTE_MS = 60_000;
/** What each minute begun over time costs. */
const OVERTIME_PENALTY = 10;
const BONUS_PER_WORD = 5;

export const crosswordReferee: Referee<CrosswordState> = {
  rule(state, { lexicon, random, overtime }) {
    switch (rulingDue(state)) {
      case 'verdict':
        return state.challenged.every((word) => lexicon.has(word)) ? 'upheld' : 'withdrawn';
      case 'shuffle':
        return `shuffle ${writeRackTiles(state.tileSet, random.shuffled(state.bag.tiles))}`;
      case 'end': {
        const minutes = overtime.map((milliseconds) => Math.ceil(milliseconds / MINUTE_MS));
        return ['end', ...(sum(minutes) > 0 ? minutes : [])].join(' ');
      }
      case null:
        return null;
    }
  },

  apply(state, ruling) {
    const next = applyRuling(state, ...splitVerb(ruling));
    return next ? ok(next) : refuse('bad-record', `The ruling ${quote(ruling)} does not fit here.`);
  },
};

/** What a good play earns for having so many of its words challenged. */
export function challengeBonus(rule: ChallengeRule, words: number): number {
  return rule === 'five-point' ? BONUS_PER_WORD * words : 0;
}

function applyRuling(
  state: CrosswordState,
  verb: string,
  ...operands: string[]
): CrosswordState | null {
  const due = rulingDue(state);
  const play = lastPlay(state);
  if (due === 'verdict' && play && verb === 'upheld') return uphold(state, play);
  if (due === 'verdict' && play && verb === 'withdrawn') return takeOff(state, play);
  if (due === 'shuffle' && verb === due) return shuffle(state, operands.join(''));
  return due === 'end' && verb === due ? end(state, operands) : null;
}

function uphold(state: CrosswordState, { seat }: SeatsPlay): CrosswordState {
  const rule = state.options.challenge;
  const score = challengeBonus(rule, state.challenged.length);
  const upheld = withEvent({ ...state, challenged: [] }, { kind: 'upheld', seat, score });
  if (rule !== 'double') return upheld;
  const challenger = seatAfter(state, seat);
  const passedOn = { ...upheld, turn: seatAfter(state, challenger) };
  return withEvent(passedOn, { kind: 'lost-turn', seat: challenger, score: 0 });
}

function takeOff(state: CrosswordState, play: SeatsPlay): CrosswordState {
  const withdrawn = withdraw({ ...state, challenged: [] }, play);
  const kept = at(withdrawn.racks, play.seat).length - play.placement.length;
  return returnToBag(withdrawn, at(state.racks, play.seat).slice(kept));
}

function shuffle(state: CrosswordState, order: string): CrosswordState | null {
  const tiles = readRackTiles(state.tileSet, order);
  if (!tiles.ok || without(state.bag.tiles, tiles.value)?.length !== 0) return null;
  return { ...state, bag: new TileBag(state.tileSet, tiles.value), isShuffleDue: false };
}

function end(state: CrosswordState, overtime: readonly string[]): CrosswordState | null {
  const isWellFormed =
    [0, state.racks.length].includes(overtime.length) &&
    overtime.every((minutes) => /^\d{1,9}$/.test(minutes));
  if (!isWellFormed) return null;
  const penalties = overtime.flatMap((minutes, seat): CrosswordEvent[] =>
    Number(minutes) > 0
      ? [{ kind: 'overtime', seat, score: -OVERTIME_PENALTY * Number(minutes) }]
      : [],
  );
  return [...settleRacks(state), ...penalties].reduce<CrosswordState>(
    (sheet, event) => withEvent(sheet, event),
    { ...state, turn: null },
  );
}

/** Everyone loses the points left on their rack, and whoever went out gains them all. */
function settleRacks({ tileSet, racks }: CrosswordState): CrosswordEvent[] {
  const losses = racks.flatMap((tiles, seat): CrosswordEvent[] =>
    tiles.length > 0
      ? [{ kind: 'left-with', seat, tiles, score: 0 - rackPoints(tileSet, tiles) }]
      : [],
  );
  const seat = racks.findIndex((rack) => rack.length === 0);
  if (seat < 0) return losses;
  const tiles = racks.flat();
  return [{ kind: 'went-out', seat, tiles, score: rackPoints(tileSet, tiles) }, ...losses];
}
