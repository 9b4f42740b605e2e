// The pieces that the statistics and the calendar are both made of.

import type { ComponentChildren } from 'preact';
import { counted, withCommas } from '../../core/text.ts';
import './rows.css';

type Figure = readonly [label: string, count: number | undefined];

/** A few counts, side by side. One that is not known keeps its place. */
export function Figures({ figures }: { figures: readonly Figure[] }) {
  return (
    <dl class="figures">
      {figures.map(([label, count]) => (
        <div key={label} class="card">
          <dt class="caption">{label}</dt>
          <dd>{count === undefined ? '–' : withCommas(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface RowProps {
  readonly href?: string;
  readonly name: string;
  readonly badge?: string;
  readonly remarks: readonly string[];
  /** The score. */
  readonly children: ComponentChildren;
}

/** An item of a list with the class `rows`. */
export function Row({ href, name, badge, remarks, children }: RowProps) {
  const content = (
    <>
      <span>
        <b>{name}</b> {badge && <span class="badge">{badge}</span>}{' '}
        <small>{remarks.join(' · ')}</small>
      </span>{' '}
      <strong>{children}</strong>
    </>
  );
  return <li>{href === undefined ? <div>{content}</div> : <a href={href}>{content}</a>}</li>;
}

/** How many saves were passed over. Null is for a store that could not be read at all. */
export function Unread({ count }: { count: number | null }) {
  if (count === 0) return null;
  return (
    <p class="soft" role="status">
      {count === null
        ? 'Your games could not be read. The browser’s storage may be turned off.'
        : `${counted(count, 'saved game')} could not be read, and nothing has been changed.`}
    </p>
  );
}
