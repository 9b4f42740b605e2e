import type { ComponentChildren } from 'preact';
import { Button } from '../parts/button.tsx';
import './forms.css';

interface OneLineFormProps {
  /** What its button says. */
  readonly action: string;
  readonly onSubmit: () => void;
  readonly isBusy?: boolean;
  /** One field, in which Enter does as the button does. */
  readonly children: ComponentChildren;
}

export function OneLineForm({ action, onSubmit, isBusy, children }: OneLineFormProps) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="one-line-form" onSubmit={submit}>
      {children}
      <Button look="primary" isOff={isBusy} onClick={onSubmit}>
        {action}
      </Button>
    </form>
  );
}
