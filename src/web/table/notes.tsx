import { Section } from '../parts/page.tsx';
import { type Help, useFittings } from './fittings.ts';
import './notes.css';

export function HowToPlay(own: Help) {
  const { rules, keys } = useFittings().help(own);
  return (
    <Section title="How to play">
      <div class="rules soft">
        {rules.map((rule) => (
          <p key={rule}>{rule}</p>
        ))}
      </div>
      {keys.length > 0 && (
        <ul class="keys soft" aria-label="Keys">
          {keys.map(([key, does]) => (
            <li key={key}>
              <kbd>{key}</kbd> {does}
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
