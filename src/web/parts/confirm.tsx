import type { ComponentChildren } from 'preact';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface ConfirmProps {
  readonly question: string;
  readonly no: string;
  readonly yes: string;
  readonly onYes: () => void;
  /** Follows either answer, and Escape. */
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Guards a step against a stray tap. The safe answer comes first, and so has the focus. */
export function Confirm({ question, no, yes, onYes, onClose, children }: ConfirmProps) {
  const agree = () => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={question} onClose={onClose}>
      <p class="soft">{children}</p>
      <div class="button-row">
        <Button onClick={onClose}>{no}</Button>
        <Button look="primary" onClick={agree}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
