import { Button } from './button.tsx';
import './notice.css';

/** News from outside the game, which floats over the page until it is dismissed. */
export function Notice({ text, onDismiss }: { text: string | null; onDismiss: () => void }) {
  if (text === null) return null;
  return (
    <div class="notice">
      <p role="alert">{text}</p>
      <Button look="quiet" onClick={onDismiss}>
        Dismiss
      </Button>
    </div>
  );
}
