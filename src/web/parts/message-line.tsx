import type { ComponentChildren } from 'preact';
import './message-line.css';

export interface Message {
  readonly kind: 'refusal' | 'news';
  readonly text: string;
}

interface MessageLineProps {
  readonly message: Message | null;
  /** Shown in the same place while there is no message. */
  readonly children?: ComponentChildren;
}

/** Says what came of the last thing that the player did, in room that is kept for it. */
export function MessageLine({ message, children }: MessageLineProps) {
  // The key makes a new element for each message, so that a repeated one is announced again.
  const shown = (kind: Message['kind']) =>
    message?.kind === kind && (
      <p key={message} class={`message is-${kind}`}>
        {message.text}
      </p>
    );
  return (
    <div class="message-line">
      <div role="alert">{shown('refusal')}</div>
      <div aria-live="polite">{shown('news')}</div>
      {message === null && <p class="message is-remark">{children}</p>}
    </div>
  );
}
