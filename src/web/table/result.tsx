import type { ComponentChildren } from 'preact';
import { takeFocus } from '../parts/focus.ts';
import type { ResultText } from './fittings.ts';
import './result.css';

interface ResultProps extends ResultText {
  /** `96 points`, `Expert bot won`. */
  readonly headline: string;
  readonly badges?: ComponentChildren;
  /** The ways on. */
  readonly children: ComponentChildren;
}

/** How the game came out, and the ways on from it. */
export function Result({ ending, headline, feat, badges, detail, children }: ResultProps) {
  return (
    <>
      <h2 class="ending" ref={takeFocus} tabIndex={-1} aria-describedby="result">
        {ending}
      </h2>
      <div class="result">
        <div id="result">
          <p class="result-score">
            <strong>{headline}</strong> {feat && <span class="badge is-bright">{feat}</span>}{' '}
            {badges}
          </p>
          <p class="aside result-detail">{detail}</p>
        </div>
        <div class="tool-row">{children}</div>
      </div>
    </>
  );
}
