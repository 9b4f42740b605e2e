import type { ReadonlySignal } from '@preact/signals';
import { useMemo, useState } from 'preact/hooks';
import { at, range } from '../../../../core/lists.ts';
import { counted, withCommas } from '../../../../core/text.ts';
import { totalScore } from '../../../../games/grid/rules.ts';
import { type Showing, wordsPlayed } from '../../../../games/grid/showing.ts';
import type { GridStudy } from '../../../../games/grid/study.ts';
import type { GridTypes } from '../../../../games/grid/types.ts';
import { lastState } from '../../../../play/replay.ts';
import { Segments } from '../../../parts/fields.tsx';
import { Section } from '../../../parts/page.tsx';
import type { Answer } from '../../../review/analyst.ts';
import type { Subject } from '../../../review/game-review.ts';
import { Progress } from '../../../review/progress.tsx';
import { GridPicture } from './picture.tsx';
import { WordByWord } from './word-by-word.tsx';
import './games.css';

interface GamesProps {
  readonly subject: Subject<GridTypes>;
  readonly study: ReadonlySignal<Answer<GridStudy>>;
}

const TITLE = 'Word by word';
const LABELS: Record<Showing['kind'], string> = {
  perfect: 'Perfect',
  familiar: 'Familiar',
  par: 'Par',
  played: 'Played',
};

/** The best games on each grid and the one that was played, to be compared on the same tiles. */
export function Games({ subject, study }: GamesProps) {
  const { played } = subject;
  const last = lastState(played);
  const [round, setRound] = useState(0);
  const [kind, setKind] = useState<Showing['kind'] | null>(null);
  const own = useMemo(
    (): Showing => ({ kind: 'played', words: wordsPlayed(played.states, round) }),
    [played, round],
  );
  const showings = [...(study.value.value?.ideals[round] ?? []), own];
  const showing = showings.find((each) => each.kind === kind) ?? at(showings, 0);
  const labelOf = ({ kind, words, isUnproven }: Showing) =>
    `${isUnproven && kind === 'perfect' ? 'Best' : LABELS[kind]}\n${withCommas(totalScore(words))}`;
  const dealt = at(last.rounds, round).grid;
  const progress = <Progress answer={study.value} task="Finding the best game" />;

  if (study.value.status === 'waiting') {
    return (
      <Section title={TITLE}>
        <div class="word-by-word">
          <div class="game-choice">{progress}</div>
          <GridPicture rules={last} grid={dealt} />
        </div>
      </Section>
    );
  }
  return (
    <Section title={TITLE}>
      <WordByWord
        subject={subject}
        dealt={dealt}
        showing={showing}
        own={own}
        summary={summaryOf(showing, subject)}
      >
        {last.round > 0 && (
          <Segments
            label="Grid"
            isLabelUnseen
            value={round}
            choices={range(last.round + 1).map((each) => [each, `Grid ${each + 1}`])}
            onChange={setRound}
          />
        )}
        {showings.length > 1 && (
          <Segments
            label="Game to show"
            isLabelUnseen
            value={showing.kind}
            choices={showings.map((each) => [each.kind, labelOf(each)])}
            onChange={setKind}
          />
        )}
        {progress}
      </WordByWord>
    </Section>
  );
}

function summaryOf({ kind, words, isUnproven }: Showing, subject: Subject<GridTypes>): string {
  const { afterWord } = lastState(subject.played).options;
  const isEveryWord = afterWord === 'keep';
  const alone = subject.names.length > 1 ? ', for one player alone' : '';
  const best = isUnproven ? 'The best game found' : 'The best game';
  const claims = {
    perfect: isEveryWord ? 'Every word on this grid' : `${best} on this grid${alone}`,
    familiar: isEveryWord ? 'Every familiar word' : `${best} in familiar words${alone}`,
    par: 'With tiles falling there is no perfect game. This one makes par',
    played: 'The game as it was played',
  };
  const key = afterWord === 'consume' && words.length > 1 ? ', each from its darkest tile' : '';
  return `${claims[kind]}: ${counted(words.length, 'word')}${key}.`;
}
