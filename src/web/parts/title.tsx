import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { takeFocus } from './focus.ts';

const APP_NAME = 'Tilewright';

interface TitleProps {
  readonly text?: string;
  /** Goes before the text in the tab's name alone, for someone who is looking at another tab. */
  readonly news?: string;
  /** Follows the text, but is no part of the tab's name. */
  readonly children?: ComponentChildren;
}

/** A screen's one top heading. It names the tab too, and a screen reader starts from it. */
export function Title({ text = APP_NAME, news, children }: TitleProps) {
  useLayoutEffect(() => {
    document.title = [news, text !== APP_NAME && text, APP_NAME].filter(Boolean).join(' · ');
  }, [text, news]);
  return (
    <h1 ref={takeFocus} tabIndex={-1}>
      {text} {children}
    </h1>
  );
}
