import { version } from '../../../package.json';
import { Section } from '../parts/page.tsx';

/** What the page uses, whose it is, and the file of its notice. CREDITS.md says more. */
const CREDITS = [
  [
    'Word list',
    'Letterpress, through an-array-of-english-words © Zeke Sikelianos',
    'an-array-of-english-words',
  ],
  ['Familiar words', 'SCOWL © Kevin Atkinson and others', 'scowl'],
  ['Definitions', 'WordNet 3.1 © 2011 Princeton University', 'wordnet'],
  ['Font', 'Nunito © The Nunito Project Authors', 'nunito'],
  ['Icons and code', 'Lucide, Preact and other libraries', 'libraries'],
  ['Offline play', 'Workbox © Google', 'workbox'],
] as const;

export function About() {
  return (
    <Section title="About">
      <p class="soft">
        Tilewright {version} is free software, under the{' '}
        <a href="./licences/tilewright.txt">MIT licence</a>. It is made with other people’s work:
      </p>
      <dl class="card credits">
        {CREDITS.map(([use, work, notice]) => (
          <div key={use}>
            <dt>
              <a href={`./licences/${notice}.txt`} aria-label={`${use}: licence`}>
                {use}
              </a>
            </dt>
            <dd>{work}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
