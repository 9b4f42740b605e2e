import { Pause, Play } from 'lucide-preact';
import { Button } from '../../parts/button.tsx';
import { takeFocus } from '../../parts/focus.ts';
import { Clock } from '../clock.tsx';
import type { LocalTable } from './table.ts';
import './pause.css';

/** Pause, in a game whose clock is running. One person alone has their time beside it. */
export function PausableClock({ table }: { table: LocalTable }) {
  const timeLeft = table.clock;
  if (timeLeft === null || table.isWatched) return null;
  return (
    <Clock timeLeft={timeLeft} isShown={table.names.length === 1}>
      <Button look="icon" icon={Pause} isOff={table.isPaused.value} onClick={table.pause}>
        Pause
      </Button>
    </Clock>
  );
}

/** Stands in for the stage, so that a pause gives no time to think. */
export function PauseCover({ table }: { table: LocalTable }) {
  return (
    <div class="cover pause-cover">
      <h2 ref={takeOver} tabIndex={-1}>
        Paused
      </h2>
      <p class="soft">The tiles stay hidden until you go on.</p>
      <Button look="primary" icon={Play} onClick={table.resume}>
        Resume
      </Button>
    </div>
  );
}

/** A dialog may show tiles, and would stand in the way of Resume. */
function takeOver(heading: HTMLElement | null): void {
  for (const dialog of heading?.closest('main')?.querySelectorAll('dialog') ?? []) dialog.close();
  takeFocus(heading);
}
