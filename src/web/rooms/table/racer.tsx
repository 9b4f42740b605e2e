import { at } from '../../../core/lists.ts';
import { counted } from '../../../core/text.ts';
import { Section } from '../../parts/page.tsx';
import { Clock, Timer } from '../../table/clock.tsx';
import { Finish } from '../../table/finish.tsx';
import { Layout } from '../../table/frame.tsx';
import { Figure } from '../../table/masthead.tsx';
import { Result } from '../../table/result.tsx';
import { Actions, MissedMoves, type RoomFrameProps } from './actions.tsx';
import { leadOf, ordinal, outcomeOf, ownOutcomeOf, racersOf } from './places.ts';
import { StandingsBox } from './standings.tsx';
import type { RoomTable } from './table.ts';
import './racer.css';

/** The racer's score counts words that the standings have yet to hear of. */
const OUT_OF_DATE = { who: '', how: 'Standings to follow' };

/** A racer's own game. Once that is over, the standings take the place of the stage. */
export function RacersFrame({ table, game, title, afterGame, aside }: RoomFrameProps) {
  const { isOver } = table;
  // Under `Grid race`, `Grid` would say nothing, and `Sprint` does.
  const subtitle = title.includes(game.subtitle) ? game.title : game.subtitle;
  return (
    <Layout
      game={{ ...game, title, subtitle }}
      figure={<Place table={table} />}
      standing={<Lead table={table} />}
      cover={isOver && <StandingsBox table={table} class="cover race-cover" />}
      actions={<Actions table={table} game={game} />}
      result={isOver && <RaceResult table={table} game={game} afterGame={afterGame} />}
      side={
        <>
          {!isOver && (
            <>
              <div class="button-row game-actions">
                <Finish game={game} />
              </div>
              <Section title="Standings">
                <StandingsBox table={table} class="race-aside" />
              </Section>
            </>
          )}
          {aside}
        </>
      }
    >
      <MissedMoves table={table} />
    </Layout>
  );
}

function Place({ table }: { table: RoomTable }) {
  const racers = racersOf(table.room.value);
  const own = racers.find(({ isViewer }) => isViewer);
  if (!own || table.outbox.isLate.value || racers.every(({ score }) => score === 0)) return null;
  return <Figure caption={own.isTied ? 'Joint' : 'Place'} value={ordinal(own.place)} />;
}

/** Who is ahead, and how long is left. */
function Lead({ table }: { table: RoomTable }) {
  const room = table.room.value;
  const racers = racersOf(room);
  if (room.isOver) {
    return (
      <p class="race-lead">
        <bdi>{outcomeOf(racers)}</bdi> <span>· {counted(racers.length, 'racer')}</span>
      </p>
    );
  }
  const { who, how } = table.outbox.isLate.value ? OUT_OF_DATE : leadOf(racers);
  const timeLeft = table.clockOf(0) ?? 0;
  return (
    <>
      <p class="race-lead">
        {who && <bdi>{who}</bdi>} <span>{how}</span>
      </p>
      {table.isOver ? (
        <div class="clock">
          <Timer timeLeft={timeLeft} />
        </div>
      ) : (
        <Clock timeLeft={timeLeft} isShown />
      )}
    </>
  );
}

/** The keys make the end of the race a new heading, which a screen reader is taken to. */
function RaceResult({ table, game, afterGame }: Omit<RoomFrameProps, 'title' | 'aside'>) {
  const room = table.room.value;
  const racers = racersOf(room);
  if (!room.isOver) {
    const racing = racers.filter(({ hasFinished, isViewer }) => !hasFinished && !isViewer).length;
    return (
      <Result key="own" {...game.result} headline={counted(at(table.scores, 0), 'point')}>
        <p class="race-waiting">Waiting for {counted(racing, 'other')} to finish</p>
      </Result>
    );
  }
  return (
    <Result key="race" {...game.result} ending="Race over" headline={ownOutcomeOf(racers)}>
      {afterGame}
    </Result>
  );
}
