import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Definition } from '../../lexicon/definitions.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { define } from '../../library/load-in-browser.ts';
import { Dialog } from './dialog.tsx';
import './word.css';

interface WordProps {
  readonly word: string;
  readonly lexicon: Lexicon;
  /** Follows the word, as its score might. */
  readonly children?: ComponentChildren;
}

/** A word that shows its definition on a tap. */
export function Word({ word, lexicon, children }: WordProps) {
  const [meaning, setMeaning] = useState<string | null>(null);
  return (
    <>
      <button
        type="button"
        class="word-chip"
        aria-haspopup="dialog"
        onClick={() => void meaningOf(word, lexicon).then(setMeaning)}
      >
        <span lang={lexicon.tileSet.language}>{word}</span> {children}
      </button>
      {meaning !== null && (
        <Dialog title={word} onClose={() => setMeaning(null)}>
          <p>{meaning}</p>
        </Dialog>
      )}
    </>
  );
}

/** A sentence, whether or not there is a definition to be had. */
export async function meaningOf(word: string, lexicon: Lexicon): Promise<string> {
  try {
    const found = lexicon.define(word) ?? (await builtInDefinition(word, lexicon));
    if (found) return found.stem ? `A form of ${found.stem}: ${found.text}` : found.text;
    return lexicon.has(word)
      ? 'This is in the word list, but has no definition here.'
      : 'This is not in the word list.';
  } catch {
    return 'The definition did not load. Check your connection.';
  }
}

async function builtInDefinition(word: string, { tileSet }: Lexicon): Promise<Definition | null> {
  return tileSet.isEnglish ? define(word, './definitions') : null;
}
