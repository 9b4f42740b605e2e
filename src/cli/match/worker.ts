// One core's share of a match.

import { Tinypool } from 'tinypool';
import { type Result, unwrap } from '../../core/result.ts';
import { gameCalled } from '../../games/catalogue.ts';
import { Lexicon } from '../../lexicon/lexicon.ts';
import { type Match, playMatch, type Tally } from '../../play/match.ts';

/** A match in a form that can be sent to another thread. */
export interface PackedMatch extends Omit<Match, 'game' | 'lexicon'> {
  readonly game: string;
  readonly lexicon: Uint8Array;
}

const packed = Tinypool.workerData as PackedMatch;
const match = {
  ...packed,
  game: unwrap(gameCalled(packed.game)),
  lexicon: unwrap(Lexicon.unpack(packed.lexicon)),
};

export default function playGames([from, to]: readonly [number, number]): Result<Tally> {
  return playMatch(match, from, to);
}
