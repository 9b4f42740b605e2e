import type { ComponentChildren } from 'preact';
import { Page } from '../parts/page.tsx';
import { CodeForm } from './code-form.tsx';
import { FRIENDS_LINK } from './presence.ts';

interface NoRoomProps {
  readonly title: string;
  /** The code that led nowhere, so that one wrong character can be put right. */
  readonly tried?: string;
  readonly children: ComponentChildren;
}

/** Says why a link leads to no room, and offers the ways to one. */
export function NoRoom({ title, tried, children }: NoRoomProps) {
  return (
    <Page title={title}>
      <p class="soft">
        {children} Type the code below, or <a href={FRIENDS_LINK}>open a new room</a>.
      </p>
      <CodeForm tried={tried} />
    </Page>
  );
}
