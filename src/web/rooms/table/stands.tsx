import { counted } from '../../../core/text.ts';
import type { GridView } from '../../../games/grid/view.ts';
import { Timer } from '../../table/clock.tsx';
import { Masthead } from '../../table/masthead.tsx';
import { applyHideNames, HideNamesSwitch } from '../hide-names.tsx';
import type { RoomFrameProps } from './actions.tsx';
import { BestWords } from './best-words.tsx';
import { outcomeOf, racersOf } from './places.ts';
import { Standings } from './standings.tsx';
import './stands.css';

/** On a wide screen, more racers than this go into two columns. */
const MOST_IN_A_COLUMN = 10;

/** A race as an onlooker sees it, to be read from across a room: the standings, then the deal. */
export function StandsFrame({ table, game, title, afterGame, aside }: RoomFrameProps) {
  const room = applyHideNames(table.room.value);
  const racers = racersOf(room);
  const rows = racers.length > MOST_IN_A_COLUMN ? Math.ceil(racers.length / 2) : racers.length;
  const subtitle = `${room.isOver ? 'Final standings · ' : ''}${counted(racers.length, 'racer')}`;
  return (
    <main class="stands" style={{ '--rows': rows }}>
      <Masthead title={title} subtitle={subtitle}>
        {!room.isOver && <Timer timeLeft={table.clockOf(0) ?? 0} />}
      </Masthead>
      <p class="stands-outcome" role="status">
        {room.isOver && outcomeOf(racers)}
      </p>
      <Standings room={room} />
      <div class="stands-side">
        {room.isOver && <div class="tool-row">{afterGame}</div>}
        {aside}
        {game.children}
        {room.isOver && <BestWords dealt={table.view as GridView} lexicon={table.lexicon} />}
        <HideNamesSwitch />
      </div>
    </main>
  );
}
