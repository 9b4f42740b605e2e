import type { Result } from '../../core/result.ts';
import './feedback.css';

/** What came of a step, in sentences, or why it was refused. It takes no room until there is one. */
export function Feedback({ result }: { result: Result<readonly string[]> | null }) {
  // The keys make new elements for each result, so that a repeated one is announced again.
  return (
    <div class="feedback">
      <div role="alert">{result?.ok === false && <p key={result}>{result.message}</p>}</div>
      <div aria-live="polite">
        {result?.ok && result.value.length > 0 && (
          <ul key={result}>
            {result.value.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
