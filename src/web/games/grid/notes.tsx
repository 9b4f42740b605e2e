import type { GridTypes } from '../../../games/grid/types.ts';
import { Section } from '../../parts/page.tsx';
import { Word } from '../../parts/word.tsx';
import type { KeyList } from '../../table/fittings.ts';
import { HowToPlay } from '../../table/notes.tsx';
import type { Table } from '../../table/table.ts';
import { SWITCH_PATH_KEY } from './controls.ts';
import { rulesOf } from './wording.ts';

const KEYS: KeyList = [
  ['Enter', 'submit'],
  ['Backspace', 'step back'],
  ['Esc', 'clear'],
  [SWITCH_PATH_KEY, 'switch path'],
  ['Arrows', 'move'],
  ['Space', 'choose'],
];

export function GridNotes({ table }: { table: Table<GridTypes> }) {
  const { view, names } = table;
  return (
    <>
      {names.map((name, seat) => (
        <PlayedWords
          key={seat}
          table={table}
          seat={seat}
          title={names.length > 1 ? name : 'Words played'}
        />
      ))}
      <HowToPlay rules={rulesOf(view)} keys={KEYS} />
    </>
  );
}

interface PlayedWordsProps {
  readonly table: Table<GridTypes>;
  readonly seat: number;
  readonly title: string;
}

/** One seat's words, newest first. */
function PlayedWords({ table, seat, title }: PlayedWordsProps) {
  const plays = table.view.plays.filter((play) => play.seat === seat);
  const items = plays.map(({ word, score }, index) => (
    <li key={index}>
      <Word word={word} lexicon={table.lexicon}>
        <b>{score}</b>
      </Word>
    </li>
  ));
  return (
    <Section title={title}>
      {plays.length === 0 ? (
        <p class="soft">{table.isOver ? 'No words.' : 'No words yet.'}</p>
      ) : (
        <ol class="word-list" aria-label={title}>
          {items.reverse()}
        </ol>
      )}
    </Section>
  );
}
