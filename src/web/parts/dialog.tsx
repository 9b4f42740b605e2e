import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from '../app/navigation.ts';
import { Button } from './button.tsx';
import './dialog.css';

interface DialogProps {
  readonly title: string;
  /** Follows Close, Escape, Back and a tap outside. It should stop drawing the dialog. */
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is drawn. Its first control has the focus. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const unregister = closeOnBack(() => element?.close());
    return () => {
      unregister();
      // Closing, unlike being removed, gives the focus back.
      element?.close();
    };
  }, []);
  return (
    <dialog
      class="dialog"
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div class="dialog-sheet">
        <h2>{title}</h2>
        {children}
        <Button look="icon" icon={X} onClick={onClose}>
          Close
        </Button>
      </div>
    </dialog>
  );
}
