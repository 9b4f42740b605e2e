import type { ComponentChildren } from 'preact';
import { at } from '../../core/lists.ts';
import { withCommas } from '../../core/text.ts';
import { HomeLink } from '../parts/page.tsx';
import { Title } from '../parts/title.tsx';
import type { Table } from './table.ts';
import './masthead.css';

interface MastheadProps {
  readonly title: string;
  readonly subtitle: string;
  readonly news?: string;
  /** Its figures. */
  readonly children: ComponentChildren;
}

export function Masthead({ title, subtitle, news, children }: MastheadProps) {
  return (
    <header class="masthead">
      <HomeLink />
      <Title text={title} news={news}>
        <small>{subtitle}</small>
      </Title>
      {children}
    </header>
  );
}

export function Figure({ caption, value }: { caption: string; value: string }) {
  return (
    <p class="figure">
      <span class="caption">{caption}</span> <b>{value}</b>
    </p>
  );
}

/** The score of one who plays alone. */
export function Score({ table }: { table: Table }) {
  const score = at(table.scores, 0);
  return (
    <p class="figure is-score" role="status" aria-label="Score">
      <span class="caption">Score</span>{' '}
      <b key={score} data-score-of={0}>
        {withCommas(score)}
      </b>
    </p>
  );
}
