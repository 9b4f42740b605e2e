import { Button } from '../parts/button.tsx';
import type { Answer } from './analyst.ts';

interface ProgressProps {
  readonly answer: Answer<unknown>;
  /** What is being worked out: `Finding the best game`. */
  readonly task: string;
}

/** Says that an answer is on its way, or that it has failed to come. */
export function Progress({ answer: { status }, task }: ProgressProps) {
  return (
    <div class="progress" role="status">
      {status === 'waiting' && <p class="is-waiting">{task}…</p>}
      {status === 'failed' && (
        <>
          <p>{task} did not work. Check your connection.</p>
          <Button onClick={() => location.reload()}>Reload</Button>
        </>
      )}
    </div>
  );
}
