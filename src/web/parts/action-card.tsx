import type { LucideIcon } from 'lucide-preact';
import './action-card.css';

interface CardFaceProps {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly blurb: string;
  /** Whether it stands for something that waits for the player. */
  readonly isLit?: boolean;
}

/** What the link or button in a `.card.action-card` shows. */
export function CardFace({ icon: Icon, name, blurb, isLit }: CardFaceProps) {
  return (
    <>
      <span class={`emblem ${isLit ? 'is-selected' : ''}`}>
        <Icon />
      </span>
      <span>
        <b>{name}</b> <small>{blurb}</small>
      </span>
    </>
  );
}
