import { at } from '../../core/lists.ts';
import type { Anagram, AnagramSearch } from '../../lexicon/anagrams.ts';
import { unseenTiles } from '../../play/unseen.ts';
import type { Tile } from '../../tiles/tile-set.ts';
import { type DuelMove, type DuelTurn, SEATS } from './rules.ts';
import type { DuelView } from './view.ts';

/** A view as the player to move reasons from it. */
export interface Position {
  /** Finds the words that this player knows. */
  readonly search: AnagramSearch;
  readonly hand: readonly Tile[];
  /** This turn included. */
  readonly turnsLeft: number;
  /** This player's score less the opponent's. */
  readonly lead: number;
  readonly bagSize: number;
  /** Whether a play would now be followed by new tiles. */
  readonly refills: boolean;
  /** The tiles that may be in the bag or the opponent's hand. */
  readonly unseen: readonly Tile[];
  readonly opponent: {
    readonly handSize: number;
    readonly turnsLeft: number;
    readonly turns: readonly DuelTurn[];
  };
}

export function positionOf(view: DuelView, search: AnagramSearch): Position {
  const { hand, history, scores, bagSize } = view;
  const { tileSet } = search.lexicon;
  const seat = history.length % SEATS;
  const otherSeat = (seat + 1) % SEATS;
  const handSize = at(view.handSizes, otherSeat);
  const turns = history.filter((turn) => turn.seat === otherSeat);
  const played = history.flatMap((turn) => tilesPlayed(search, turn));
  return {
    search,
    hand,
    turnsLeft: view.turns - (history.length - turns.length),
    lead: at(scores, seat) - at(scores, otherSeat),
    bagSize,
    refills: view.refill && bagSize > 0,
    unseen: unseenTiles(tileSet, [...hand, ...played], bagSize + handSize),
    opponent: { handSize, turnsLeft: view.turns - turns.length, turns },
  };
}

export function tilesPlayed({ lexicon }: AnagramSearch, turn: DuelTurn): Tile[] {
  return turn.kind === 'play' ? (lexicon.tileSet.readWord(turn.word) ?? []) : [];
}

export function playOrDraw(found: Anagram | null): DuelMove {
  return found ? { kind: 'play', word: found.word } : { kind: 'draw' };
}
