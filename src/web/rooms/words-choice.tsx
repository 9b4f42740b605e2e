import { counted } from '../../core/text.ts';
import { FEWEST_FOR_A_RACK } from '../../play/rack-rules.ts';
import type { AboutServer } from '../../rooms/answers.ts';
import { Switch } from '../parts/fields.tsx';
import { wordsCalled } from './kinds.ts';
import type { OwnList } from './own-list.ts';

interface WordsChoiceProps {
  /** Null until the server has answered. */
  readonly about: AboutServer | null;
  readonly own: OwnList | null;
  readonly usesOwn: boolean;
  readonly onChange: (usesOwn: boolean) => void;
}

/** Says which words a new room will have, and offers the choice where there is one. */
export function WordsChoice({ about, own, usesOwn, onChange }: WordsChoiceProps) {
  const servers = about ? wordsCalled(about.lexicon, about.tiles) : 'the server’s';
  const size = usesOwn ? own?.list?.words.length : undefined;
  return (
    <div class="words-choice">
      {own?.list && <Switch label="Use my word list" value={usesOwn} onChange={onChange} />}
      <p class="room-note">
        Words: <b>{size === undefined ? servers : own?.name}</b>
        {size !== undefined && ` (${counted(size, 'word')})`}.{' '}
        {size !== undefined &&
          size < FEWEST_FOR_A_RACK &&
          'So short a list suits the Grid games, which plant its words.'}
        {own && !own.list && (
          <>
            Your own list, {own.name},{' '}
            {own.isStandard ? 'is too large to send' : 'is on tiles that cannot be sent'}. To play
            with it, start the server like this: <code>tilewright serve --words FILE</code>
          </>
        )}
      </p>
    </div>
  );
}
