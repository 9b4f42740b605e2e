import { Clock } from '../../table/clock.tsx';
import type { Fittings } from '../../table/fittings.ts';
import { Layout } from '../../table/frame.tsx';
import { headlineOf } from '../../table/headline.ts';
import { Result } from '../../table/result.tsx';
import { Scoreboard } from '../../table/scoreboard.tsx';
import { Actions, type Extras, MissedMoves, type RoomFrameProps } from './actions.tsx';
import { RacersFrame } from './racer.tsx';
import { StandsFrame } from './stands.tsx';
import type { RoomTable } from './table.ts';

/** A room adds no keys or rules of its own, and an onlooker has no use for the game's keys. */
export function roomFittings(table: RoomTable, { title, afterGame, aside }: Extras): Fittings {
  const isSeated = table.viewer !== null;
  const raceFrame = isSeated ? RacersFrame : StandsFrame;
  const Frame = table.room.peek().race ? raceFrame : TurnsFrame;
  return {
    frame: (game) => (
      <Frame table={table} game={game} title={title} afterGame={afterGame} aside={aside} />
    ),
    help: ({ rules, keys }) => ({ rules, keys: isSeated ? keys : [] }),
  };
}

/** A game whose players take turns, for one of them or an onlooker. */
function TurnsFrame({ table, game, afterGame, aside }: RoomFrameProps) {
  const { isOver, viewersClock, names } = table;
  return (
    <Layout
      game={game}
      news={!isOver && table.turn === table.viewer ? '● Your turn' : undefined}
      standing={
        <>
          <Scoreboard table={table} labels={table.labels} />
          {viewersClock !== null && <Clock timeLeft={viewersClock} isShown={false} />}
        </>
      }
      actions={<Actions table={table} game={game} />}
      result={
        isOver && (
          <Result {...game.result} headline={headlineOf(table.scores, names)}>
            {afterGame}
          </Result>
        )
      }
      side={aside}
    >
      <MissedMoves table={table} />
    </Layout>
  );
}
