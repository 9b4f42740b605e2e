import { withCommas } from '../../../core/text.ts';
import { Notice } from '../../parts/notice.tsx';
import type { Fittings, GameParts, KeyList } from '../fittings.ts';
import { Layout } from '../frame.tsx';
import { Figure } from '../masthead.tsx';
import { Scoreboard } from '../scoreboard.tsx';
import { GameActions } from './game-actions.tsx';
import { PausableClock, PauseCover } from './pause.tsx';
import { LocalResult } from './result.tsx';
import type { LocalTable } from './table.ts';
import { Tools } from './tools.tsx';

const HINT_KEY = '?';
const KEYS: KeyList = [
  [HINT_KEY, 'hint'],
  ['Ctrl Z', 'undo'],
];
const RULE_OF_BESTS = 'A hint or an undo forfeits a personal best.';

/** A game in this tab has hints, undo, a pause and a personal best. */
export function localFittings(table: LocalTable): Fittings {
  return {
    frame: (game) => <LocalFrame table={table} game={game} />,
    help: ({ rules, keys }) => ({
      rules: table.names.length === 1 ? [...rules, RULE_OF_BESTS] : rules,
      keys: [...keys, ...KEYS],
    }),
    shortcut({ key, ctrlKey, metaKey, shiftKey }) {
      if ((ctrlKey || metaKey) && !shiftKey && key === 'z') return table.undo;
      return key === HINT_KEY ? () => void table.askHint() : null;
    },
  };
}

function LocalFrame({ table, game }: { table: LocalTable; game: GameParts }) {
  const { keeper } = table;
  const hasResult = keeper.outcome.value !== null;
  const isCovered = table.isPaused.value && !table.isWatched && !hasResult;
  return (
    <Layout
      game={game}
      figure={<Mark table={table} />}
      standing={
        <>
          {table.names.length > 1 ? <Scoreboard table={table} /> : game.progress}
          <PausableClock table={table} />
        </>
      }
      cover={isCovered && <PauseCover table={table} />}
      actions={<Tools table={table} game={game} />}
      result={hasResult && <LocalResult table={table} text={game.result} />}
      side={<GameActions table={table} game={game} />}
    >
      <Notice text={keeper.trouble.value} onDismiss={() => (keeper.trouble.value = null)} />
    </Layout>
  );
}

/** The score to aim at, if there is one. */
function Mark({ table: { session, keeper } }: { table: LocalTable }) {
  const { toBeat } = session.value.record;
  const mark = toBeat ?? keeper.best.value;
  if (mark === null) return null;
  return <Figure caption={toBeat === undefined ? 'Best' : 'To beat'} value={withCommas(mark)} />;
}
