import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { at, range } from '../../core/lists.ts';
import { Word } from '../parts/word.tsx';
import type { Table } from '../table/table.ts';
import './score-sheet.css';

/** One turn: a word, or what was done instead. */
export type SheetEntry =
  | { readonly word: string; readonly score: number; readonly picture?: ComponentChildren }
  | { readonly deed: string };

interface ScoreSheetProps {
  readonly table: Table;
  /** What a line is called: `Round`. */
  readonly unit: string;
  readonly lines: number;
  /** In the order played. */
  readonly entries: readonly SheetEntry[];
}

/** A line for each round and a column for each seat. It keeps the latest move in view. */
export function ScoreSheet({ table, unit, lines, entries }: ScoreSheetProps) {
  const { names } = table;
  const headings = names.length > 2 ? table.shortNames : names;
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = sheet.current;
    if (!box) return;
    // An observer calls back at once, and again when the rack or the result takes some of the room.
    const observer = new ResizeObserver(() => showLatest(box));
    observer.observe(box);
    return () => observer.disconnect();
  }, [entries.length]);

  const cell = (index: number) => {
    const entry = entries[index];
    return (
      <td key={index} class={index === entries.length - 1 ? 'is-latest' : ''}>
        {entry ? (
          <Entry table={table} entry={entry} />
        ) : (
          <Space isNext={index === entries.length && !table.isOver} />
        )}
      </td>
    );
  };
  return (
    <div class="score-sheet" ref={sheet} role="region" aria-label="Score sheet" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{unit}</span>
            </th>
            {names.map((_, seat) => (
              <th key={seat} scope="col">
                {names.length > 1 ? at(headings, seat) : 'Words played'}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {range(lines).map((line) => (
            <tr key={line}>
              <th scope="row">{line + 1}</th>
              {names.map((_, seat) => cell(line * names.length + seat))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Unlike `scrollIntoView`, this leaves the page where it is. */
function showLatest(box: HTMLElement): void {
  const line = box.querySelector<HTMLElement>('tr:has(.is-latest)');
  box.scrollTo(0, line ? line.offsetTop + line.offsetHeight - box.clientHeight : 0);
}

function Entry({ table, entry }: { table: Table; entry: SheetEntry }) {
  return (
    <div class="sheet-entry" style={{ '--length': 'word' in entry ? entry.word.length : 0 }}>
      {'deed' in entry ? (
        <span class="soft">{entry.deed}</span>
      ) : (
        <>
          <Word word={entry.word} lexicon={table.lexicon}>
            <b>{entry.score}</b>
          </Word>
          {entry.picture}
        </>
      )}
    </div>
  );
}

function Space({ isNext }: { isNext: boolean }) {
  return (
    <div class={`sheet-space ${isNext ? 'is-next' : ''}`}>
      {isNext && <span class="unseen">To play</span>}
    </div>
  );
}
