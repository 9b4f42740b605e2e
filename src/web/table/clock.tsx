import type { ComponentChildren } from 'preact';
import { minutesAndSeconds } from '../../core/text.ts';
import './clock.css';

const NEARLY_OUT = 10_000;

/** The time on a clock, which is named where there are several. */
export function Timer({ timeLeft, name }: { timeLeft: number; name?: string }) {
  const label = name === undefined ? 'Time left' : `Time left: ${name}`;
  return (
    <span role="timer" aria-label={label} class={timeLeft <= NEARLY_OUT ? 'is-nearly-out' : ''}>
      {timeLeft < 0 && '−'}
      {minutesAndSeconds(Math.abs(timeLeft))}
    </span>
  );
}

interface ClockProps {
  readonly timeLeft: number;
  /** False where the scoreboard has the time. */
  readonly isShown: boolean;
  readonly children?: ComponentChildren;
}

/** The clock that is running against the viewer. It speaks up when time is short. */
export function Clock({ timeLeft, isShown, children }: ClockProps) {
  return (
    <div class="clock">
      {isShown && <Timer timeLeft={timeLeft} />}
      <p class="unseen" aria-live="assertive">
        {timeLeft <= NEARLY_OUT && (timeLeft < 0 ? 'You are over time.' : 'Time is nearly up.')}
      </p>
      {children}
    </div>
  );
}
