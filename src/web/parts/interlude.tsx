// The screens that stand in for another: before it has loaded, and when it cannot be.

import type { RenderableProps } from 'preact';
import { HOME } from '../app/route.ts';
import { Button, LinkButton } from './button.tsx';
import { Title } from './title.tsx';
import './interlude.css';

export function Loading() {
  return (
    <main class="interlude is-loading">
      <img src="./icon.svg" alt="" />
      <h1>Tilewright</h1>
      <p>Laying out the tiles…</p>
    </main>
  );
}

export function Interlude({ title, children }: RenderableProps<{ title: string }>) {
  return (
    <main class="interlude">
      <img src="./icon.svg" alt="" />
      <Title text={title} />
      {children}
    </main>
  );
}

interface ProblemProps {
  readonly title: string;
  readonly detail: string;
  /** The error, for a problem that trying again may get past. */
  readonly cause?: string;
}

export function Problem({ title, detail, cause }: ProblemProps) {
  return (
    <Interlude title={title}>
      <p role="alert">
        {detail} <small>{cause}</small>
      </p>
      <div class="button-row">
        {cause !== undefined && <Button onClick={() => location.reload()}>Try again</Button>}
        <LinkButton look="primary" href={HOME}>
          Home
        </LinkButton>
      </div>
    </Interlude>
  );
}
