import { ok, type Result, unwrap } from '../../core/result.ts';
import { check } from '../../core/schema.ts';
import { counted } from '../../core/text.ts';
import { readHand, viewSlot } from '../../games/strip/classic-hand.ts';
import { bestArrangement } from '../../games/strip/classic-solver.ts';
import { multipliersOption } from '../../games/strip/multipliers.ts';
import { type StripPlay, solveStrip } from '../../games/strip/words-solver.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { readRack, writeRack } from '../../lexicon/rack-solver.ts';
import { columns, paint } from '../output.ts';
import { readMultipliers } from '../values.ts';
import { chooseLexicon } from '../words/choose.ts';
import { type SolveFlags, solveEach } from './batch.ts';

export interface StripFlags extends SolveFlags {
  readonly show: 'best' | 'words';
  readonly multipliers?: readonly number[];
}

/** A hand, which ends in a letter or in a Classic tile's points, and then any multipliers. */
const POSITION = /^(.*?[^\s\d,:]|.*?:\s*\d+)\s+(\d[\d\s,]*)$/;

export async function solveStrips(position: readonly string[], flags: StripFlags): Promise<void> {
  const usual = unwrap(check(multipliersOption, flags.multipliers, 'bad-options'));
  const lexicon = await chooseLexicon(flags);
  await solveEach(position, (text) => {
    const [, hand = text, own] = POSITION.exec(text) ?? [];
    const multipliers =
      own === undefined ? ok(usual) : check(multipliersOption, readMultipliers(own), 'bad-options');
    if (!multipliers.ok) return multipliers;
    return (hand.includes(':') ? arrange : findWord)(lexicon, hand, multipliers.value, flags);
  });
}

function arrange(
  { tileSet }: Lexicon,
  text: string,
  multipliers: number[],
  { json }: StripFlags,
): Result<string> {
  const hand = readHand(tileSet, text);
  if (!hand.ok) return hand;
  const best = bestArrangement({ multipliers, hand: hand.value.slots.map(viewSlot) });
  if (json) return ok(JSON.stringify({ best }));
  const rows = best.placements.map(({ letter, points, square }) => [
    '',
    `${letter}:${points}`,
    `on square ${square}`,
  ]);
  const summary = paint.bold(`the best arrangement scores ${best.score}`);
  return ok(
    [`${hand.value.toString()} on ${multipliers.join('')}: ${summary}`, ...columns(rows)].join(
      '\n',
    ),
  );
}

function findWord(
  lexicon: Lexicon,
  text: string,
  multipliers: number[],
  { json, show }: StripFlags,
): Result<string> {
  const { tileSet } = lexicon;
  const rack = readRack(tileSet, text);
  if (!rack.ok) return rack;
  const { plays, best } = solveStrip(lexicon, rack.value, multipliers);
  const spelt = ({ word, square, score }: StripPlay) => ({
    word: tileSet.spell(word),
    square,
    score,
  });
  const words = show === 'words' ? plays.map(spelt).sort((a, b) => b.score - a.score) : undefined;
  const top = best && spelt(best);
  if (json) return ok(JSON.stringify({ count: plays.length, best: top, words }));

  const summary = top
    ? `${counted(plays.length, 'word')}, and the best is ${top.word} from square ${top.square} for ${top.score}`
    : 'no word';
  const rows = (words ?? []).map(({ word, score, square }) => [
    '',
    word,
    score,
    `from square ${square}`,
  ]);
  return ok(
    [
      `${writeRack(tileSet, rack.value)} on ${multipliers.join('')}: ${paint.bold(summary)}`,
      ...columns(rows),
    ].join('\n'),
  );
}
