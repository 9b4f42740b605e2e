import { Ban, Check, Plus, Undo2, X } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '../../core/result.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { isOwnWord, isSpellable, type Verdict } from '../../lexicon/own-words.ts';
import { verdictOn, type WordVerdict } from '../../lexicon/word-verdict.ts';
import { Button } from '../parts/button.tsx';
import { Feedback } from '../parts/feedback.tsx';
import { Section } from '../parts/page.tsx';
import { meaningOf } from '../parts/word.tsx';
import type { Desk } from './desk.ts';
import type { Stock } from './stock.ts';
import { WordInput } from './word-input.tsx';

/** A pause in typing, so that neither a screen reader nor the network hears of every letter. */
const TYPING_PAUSE = 200;

interface Entry extends WordVerdict {
  readonly typed: string;
  readonly meaning: string | null;
  /** Whether it is in only because the player allows it. */
  readonly isAllowed: boolean;
  readonly isSpellable: boolean;
}

export function LookUp({ desk }: { desk: Desk }) {
  const [typed, setTyped] = useState('');
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const lexicon = desk.lexicon.value;
  const entry = useEntry(typed.trim(), lexicon?.ok ? lexicon.value : null);
  const judge = async (word: string, verdict: Verdict) => {
    const result = await desk.judge([word], verdict);
    setRefusal(result.ok ? null : result);
  };
  const stock = desk.stock.value;
  const step =
    entry && stock && entry.isSpellable && isOwnWord(entry.typed) && stepFor(entry, stock);
  return (
    <Section title="Look up">
      <WordInput label="Word to look up" hint="Type a word" value={typed} onChange={setTyped} />
      <div class={entry ? 'card entry' : 'unseen'}>
        <div aria-live="polite" aria-atomic="true">
          {entry && <Finding entry={entry} />}
        </div>
        {step && (
          <Button look="quiet" icon={step.icon} onClick={() => void judge(step.word, step.verdict)}>
            {step.text}
          </Button>
        )}
      </div>
      <Feedback result={lexicon?.ok === false ? lexicon : refusal} />
    </Section>
  );
}

function Finding({ entry }: { entry: Entry }) {
  return (
    <>
      <p class="entry-word">{entry.word}</p>
      <p class={entry.legal ? 'entry-verdict' : 'entry-verdict is-out'}>
        {entry.legal ? <Check /> : <X />} {standingOf(entry)}
      </p>
      {entry.meaning !== null && <p class="soft">{entry.meaning}</p>}
    </>
  );
}

function standingOf({ legal, familiar, banned, isAllowed, isSpellable }: Entry): string {
  if (!isSpellable) return 'The tiles cannot spell this word';
  if (banned) return 'You have banned this word';
  if (isAllowed) return 'You have allowed this word';
  if (!legal) return 'Not in the word list';
  return familiar ? 'A familiar word' : 'A rare word';
}

function stepFor({ typed: word, legal, banned, isAllowed }: Entry, { ownWords }: Stock) {
  const isJudged =
    ownWords.ok && ownWords.value.some((own) => own.word.toUpperCase() === word.toUpperCase());
  if (isJudged && (banned ?? isAllowed))
    return { word, verdict: 'forget', text: 'Undo that', icon: Undo2 } as const;
  if (legal) return { word, verdict: 'ban', text: 'Ban it', icon: Ban } as const;
  return { word, verdict: 'allow', text: 'Allow it', icon: Plus } as const;
}

function useEntry(typed: string, lexicon: Lexicon | null): Entry | null {
  const [entry, setEntry] = useState<Entry | null>(null);
  useEffect(() => {
    let isLatest = true;
    const show = async () => {
      const found = typed && lexicon ? await entryFor(typed, lexicon) : null;
      if (isLatest) setEntry(found);
    };
    const timer = setTimeout(() => void show(), TYPING_PAUSE);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [typed, lexicon]);
  return entry;
}

async function entryFor(typed: string, lexicon: Lexicon): Promise<Entry> {
  const verdict = verdictOn(lexicon, typed);
  const meaning = verdict.legal ? await meaningOf(verdict.word, lexicon) : null;
  const isAllowed = verdict.legal && !lexicon.unamended.has(typed);
  return {
    ...verdict,
    typed,
    meaning,
    isAllowed,
    isSpellable: isSpellable(typed, [lexicon.tileSet]),
  };
}
