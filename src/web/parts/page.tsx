import { House } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { HOME } from '../app/route.ts';
import { LinkButton } from './button.tsx';
import { Title } from './title.tsx';
import './page.css';

interface TitledProps {
  readonly title: string;
  readonly children: ComponentChildren;
}

export function HomeLink() {
  return (
    <LinkButton look="icon" icon={House} href={HOME}>
      Home
    </LinkButton>
  );
}

/** A screen that is read rather than played. */
export function Page({ title, children }: TitledProps) {
  return (
    <main class="page">
      <header class="page-header">
        <HomeLink />
        <Title text={title} />
      </header>
      {children}
    </main>
  );
}

export function Section({ title, children }: TitledProps) {
  const id = useId();
  return (
    <section class="section" aria-labelledby={id}>
      <h2 id={id} class="caption">
        {title}
      </h2>
      {children}
    </section>
  );
}
