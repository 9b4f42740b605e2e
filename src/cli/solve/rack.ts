import { ok } from '../../core/result.ts';
import { counted } from '../../core/text.ts';
import { type RackSolution, readRack, solveRack, writeRack } from '../../lexicon/rack-solver.ts';
import { columns, paint } from '../output.ts';
import { chooseLexicon } from '../words/choose.ts';
import { type SolveFlags, solveEach } from './batch.ts';

export interface RackFlags extends SolveFlags {
  readonly show: 'words' | 'best';
}

export async function solveRacks(position: readonly string[], flags: RackFlags): Promise<void> {
  const lexicon = await chooseLexicon(flags);
  await solveEach(position, (text) => {
    const rack = readRack(lexicon.tileSet, text);
    if (!rack.ok) return rack;
    return ok(
      describe(writeRack(lexicon.tileSet, rack.value), solveRack(lexicon, rack.value), flags),
    );
  });
}

function describe(rack: string, { words, best }: RackSolution, { json, show }: RackFlags): string {
  const listed = show === 'words' ? words.toSorted((a, b) => b.score - a.score) : undefined;
  if (json) return JSON.stringify({ count: words.length, best, words: listed });
  const summary = best
    ? `${counted(words.length, 'word')}, and the best is ${best.word} for ${best.score}`
    : 'no word';
  const rows = (listed ?? []).map(({ word, score, familiar }) => [
    '',
    word,
    score,
    familiar ? '' : 'rare',
  ]);
  return [`${rack}: ${paint.bold(summary)}`, ...columns(rows)].join('\n');
}
