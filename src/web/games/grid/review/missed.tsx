import type { ReadonlySignal } from '@preact/signals';
import type { GridStudy } from '../../../../games/grid/study.ts';
import type { GridTypes } from '../../../../games/grid/types.ts';
import { lastState } from '../../../../play/replay.ts';
import { Section } from '../../../parts/page.tsx';
import type { Answer } from '../../../review/analyst.ts';
import type { Subject } from '../../../review/game-review.ts';
import { MoveChip } from '../../../review/move-chip.tsx';
import { GridPicture } from './picture.tsx';

interface MissedProps {
  readonly subject: Subject<GridTypes>;
  readonly study: ReadonlySignal<Answer<GridStudy>>;
}

export function Missed({ subject: { played, lexicon }, study }: MissedProps) {
  const missed = study.value.value?.missed;
  if (!missed) return null;
  return (
    <Section title="Best familiar words missed">
      {missed.length === 0 ? (
        <p class="soft">None: every familiar word was played.</p>
      ) : (
        <ul class="missed-words">
          {missed.map(({ word, score, grid, path }) => (
            <li key={word}>
              <MoveChip name={{ text: word, isWord: true }} score={score} lexicon={lexicon} />
              <GridPicture rules={lastState(played)} grid={grid} path={path} />
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
