import { printable, quote } from '../../core/text.ts';
import type { Definition } from '../../lexicon/definitions.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { forEachWord } from '../../lexicon/word-graph.ts';
import { verdictOn, type WordVerdict } from '../../lexicon/word-verdict.ts';
import { define } from '../../library/load-in-node.ts';
import { FAILED, fail } from '../failure.ts';
import { inputBatches } from '../input-lines.ts';
import { type JsonFlag, paint, say, sayAll, toJson } from '../output.ts';
import { chooseLexicon, type LexiconFlags } from './choose.ts';

export type LookupFlags = LexiconFlags & JsonFlag;
export type ExportFlags = LexiconFlags & { readonly familiar?: boolean };

const WORDS_PER_WRITE = 8192;

export async function check(typed: readonly string[], flags: LookupFlags): Promise<void> {
  const lexicon = await chooseLexicon(flags);
  for await (const batch of wordsGiven(typed)) {
    const verdicts = batch.map((text) => verdictOn(lexicon, text));
    if (verdicts.some(({ legal }) => !legal)) process.exitCode = FAILED;
    await sayAll(verdicts.map(flags.json ? toJson : describeVerdict));
  }
}

export async function explain(typed: readonly string[], flags: LookupFlags): Promise<void> {
  const lexicon = await chooseLexicon(flags);
  for await (const batch of wordsGiven(typed)) {
    for (const text of batch) {
      const verdict = verdictOn(lexicon, text);
      const found = verdict.legal ? await definitionOf(lexicon, verdict.word) : null;
      if (!found) process.exitCode = FAILED;
      const json = { ...verdict, stem: found?.stem ?? null, definition: found?.text ?? null };
      await sayAll([flags.json ? toJson(json) : describeDefinition(verdict, found)]);
    }
  }
}

export async function print(flags: ExportFlags): Promise<void> {
  const { graph, tileSet, familiar } = await chooseLexicon(flags);
  const lines: string[] = [];
  forEachWord(graph, (word, number) => {
    if (flags.familiar && !familiar.has(number)) return;
    if (lines.push(tileSet.spell(word)) === WORDS_PER_WRITE) say(...lines.splice(0));
  });
  say(...lines);
}

function describeVerdict({ word, legal, familiar, banned }: WordVerdict): string {
  if (banned) return `${paint.red(word)} is a word that you have banned.`;
  if (legal) return `${paint.green(word)} is a word${familiar ? '' : ' (rare)'}.`;
  return `${paint.red(/^[\p{Lu}·]+$/u.test(word) ? word : quote(word))} is not in the word list.`;
}

async function definitionOf(lexicon: Lexicon, word: string): Promise<Definition | null> {
  return lexicon.define(word) ?? (lexicon.tileSet.isEnglish ? await define(word) : null);
}

function describeDefinition(verdict: WordVerdict, found: Definition | null): string {
  if (!verdict.legal) return describeVerdict(verdict);
  if (!found) return `${verdict.word} is a word, but has no definition here.`;
  const origin = found.stem === undefined ? '' : ` (from ${found.stem})`;
  return `${paint.bold(found.word)}${origin}: ${printable(found.text.replace(/\s+/g, ' '))}`;
}

/** The arguments or, with none, the lines of standard input. */
async function* wordsGiven(typed: readonly string[]): AsyncGenerator<readonly string[]> {
  if (typed.length > 0) yield typed;
  else if (process.stdin.isTTY) fail('Name the words to look up, or pipe them in.');
  else {
    for await (const lines of inputBatches())
      yield lines.map((line) => line.trim()).filter(Boolean);
  }
}
