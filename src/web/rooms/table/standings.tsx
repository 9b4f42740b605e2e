import { Flag } from 'lucide-preact';
import { counted, withCommas } from '../../../core/text.ts';
import type { RoomView } from '../../../rooms/answers.ts';
import { placeText, type Racer, racersOf } from './places.ts';
import type { RoomTable } from './table.ts';
import './standings.css';

/** Every racer, best first. It changes too often to be read out, so it waits to be read. */
export function Standings({ room }: { room: RoomView }) {
  return (
    <ol class="standings" aria-label="Standings">
      {racersOf(room).map((racer) => (
        <Row key={racer.seat} racer={racer} isFlagged={racer.hasFinished && !room.isOver} />
      ))}
    </ol>
  );
}

/** The standings where there is room for only so many. A keyboard can scroll to the rest. */
export function StandingsBox({ table, class: look }: { table: RoomTable; class: string }) {
  return (
    <div class={`standings-box ${look}`} role="group" aria-label="Racers" tabIndex={0}>
      <Standings room={table.room.value} />
    </div>
  );
}

function Row({ racer, isFlagged }: { racer: Racer; isFlagged: boolean }) {
  const { place, isTied, label, words, score } = racer;
  return (
    <li
      aria-current={racer.isViewer || undefined}
      class={place === 1 && score > 0 ? 'is-first' : ''}
    >
      <span class="racer-place" role="img" aria-label={placeText(racer)}>
        {isTied && '='}
        {place}
      </span>{' '}
      <span class="racer-name" title={label}>
        <bdi>{label}</bdi>
      </span>{' '}
      {isFlagged && <Flag role="img" aria-label="Finished" />}{' '}
      <span class="racer-words">{counted(words, 'word')}</span>{' '}
      <b>
        {withCommas(score)}
        <span class="unseen"> {score === 1 ? 'point' : 'points'}</span>
      </b>
    </li>
  );
}
