import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import './button.css';

interface Looks {
  /** An `icon` button shows only its icon, and its text names it. */
  readonly look?: 'plain' | 'primary' | 'quiet' | 'icon';
  readonly icon?: LucideIcon;
  readonly children: ComponentChildren;
}

interface ButtonProps extends Looks {
  readonly onClick: () => void;
  /** Unlike `disabled`, this leaves the focus on the button. */
  readonly isOff?: boolean;
  /** Accepts every press of a quick series, as a stepper must. See `suppressDoubleTaps`. */
  readonly isRepeatable?: boolean;
}

export function Button({ onClick, isOff = false, isRepeatable, ...looks }: ButtonProps) {
  return (
    <button
      type="button"
      {...attributesOf(looks)}
      aria-disabled={isOff || undefined}
      data-repeatable={isRepeatable || undefined}
      onClick={() => isOff || onClick()}
      // A click leaves the focus where it was, so that Enter goes on ending words.
      onMouseDown={(event) => event.preventDefault()}
    >
      <Label {...looks} />
    </button>
  );
}

export function LinkButton({ href, ...looks }: Looks & { readonly href: string }) {
  return (
    <a href={href} {...attributesOf(looks)}>
      <Label {...looks} />
    </a>
  );
}

function attributesOf({ look = 'plain', children }: Looks) {
  const title = look === 'icon' && typeof children === 'string' ? children : undefined;
  return { class: `button is-${look}`, title };
}

function Label({ look, icon: Icon, children }: Looks) {
  return (
    <>
      {Icon && <Icon />}
      <span class={look === 'icon' ? 'unseen' : 'button-text'}>{children}</span>
    </>
  );
}
