import { Ban, Plus, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { ok, type Result, refuse } from '../../core/result.ts';
import { counted, withCommas } from '../../core/text.ts';
import { DONE, GROUP_TITLES, groupOwnWords, type Verdict } from '../../lexicon/own-words.ts';
import { TileSet } from '../../tiles/tile-set.ts';
import { Button } from '../parts/button.tsx';
import { Feedback } from '../parts/feedback.tsx';
import { Section } from '../parts/page.tsx';
import type { Desk } from './desk.ts';
import type { Stock } from './stock.ts';
import { WordInput } from './word-input.tsx';

const SHOWN_AT_A_TIME = 40;

export function OwnWords({ desk, stock: { ownWords, chosen } }: { desk: Desk; stock: Stock }) {
  const [typed, setTyped] = useState('');
  const [result, setResult] = useState<Result<string[]> | null>(null);
  const judge = async (words: readonly string[], verdict: Verdict) => {
    const judged = await desk.judge(words, verdict);
    const what = words.length === 1 ? words.join().toUpperCase() : counted(words.length, 'word');
    setResult(judged.ok ? ok([`${DONE[verdict]} ${what}.`]) : judged);
    return judged.ok;
  };
  const judgeTyped = async (verdict: Verdict) => {
    const words = typed.match(/[^\s,;]+/g);
    if (!words) setResult(refuse('bad-options', `Type the words to ${verdict} first.`));
    else if (await judge(words, verdict)) setTyped('');
  };
  const groups = ownWords.ok && groupOwnWords(ownWords.value, [new TileSet(chosen.tileSet)]);
  return (
    <Section title="Your own words">
      <p class="soft">With any list, but not in the Daily.</p>
      <WordInput
        label="Words to allow or ban"
        hint="One word, or several"
        value={typed}
        onChange={setTyped}
      />
      <div class="button-row">
        <Button icon={Plus} onClick={() => void judgeTyped('allow')}>
          Allow
        </Button>
        <Button icon={Ban} onClick={() => void judgeTyped('ban')}>
          Ban
        </Button>
      </div>
      <Feedback
        result={
          ownWords.ok
            ? result
            : { ...ownWords, message: `Your own words cannot be opened. ${ownWords.message}` }
        }
      />
      {groups &&
        GROUP_TITLES.map(([group, title]) => (
          <Judged
            key={group}
            title={title}
            words={groups[group]}
            onForget={(word) => void judge([word], 'forget')}
          />
        ))}
    </Section>
  );
}

interface JudgedProps {
  readonly title: string;
  readonly words: readonly string[];
  readonly onForget: (word: string) => void;
}

function Judged({ title, words, onForget }: JudgedProps) {
  const [most, setMost] = useState(SHOWN_AT_A_TIME);
  /** The focus moves to a neighbour, rather than going with the word. */
  const forget = (word: string, { parentElement: item }: HTMLElement) => {
    (item?.nextElementSibling ?? item?.previousElementSibling)?.querySelector('button')?.focus();
    onForget(word);
  };
  if (words.length === 0) return null;
  return (
    <>
      <h3 class="judged-title">
        {title} <span class="soft">{withCommas(words.length)}</span>
      </h3>
      <ul class="word-list" aria-label={title}>
        {words.slice(0, most).map((word) => (
          <li key={word}>
            <button
              type="button"
              class="word-chip forget-chip"
              aria-label={`Forget ${word}`}
              onClick={({ currentTarget }) => forget(word, currentTarget)}
            >
              {word} <X />
            </button>
          </li>
        ))}
      </ul>
      {words.length > most && (
        <Button look="quiet" onClick={() => setMost(most + SHOWN_AT_A_TIME)}>
          Show more
        </Button>
      )}
    </>
  );
}
