import { ok } from '../../core/result.ts';
import type { Opener } from '../app/opener.ts';
import { cue } from '../parts/cues.ts';
import { Segments, Switch } from '../parts/fields.tsx';
import { Page, Section } from '../parts/page.tsx';
import { isPersistent } from '../saving/persistence.ts';
import { About } from './about.tsx';
import { changeSettings, type Settings, settings, THEMES } from './settings.ts';
import { YourData } from './your-data.tsx';
import './screen.css';

const THEME_NAMES = { system: 'System', light: 'Light', dark: 'Dark', contrast: 'High contrast' };

/** A desktop browser has the function too, with nothing to shake. */
const canVibrate = 'vibrate' in navigator && matchMedia('(pointer: coarse)').matches;

export const open: Opener = async () =>
  ok(
    <Page title="Settings">
      <div class="columns">
        <LookAndFeel />
        <YourData wasPersistent={await isPersistent()} />
      </div>
      <About />
    </Page>,
  );

function LookAndFeel() {
  const { theme, sound, vibration } = settings.value;
  /** What has just been turned on gives a sample of itself. */
  const changeCues = (changes: Partial<Settings>) => {
    changeSettings(changes);
    if (Object.values(changes).includes(true)) cue('move');
  };
  return (
    <Section title="Look and feel">
      <div class="card look-and-feel">
        <Segments
          label="Theme"
          value={theme}
          choices={THEMES.map((each) => [each, THEME_NAMES[each]])}
          onChange={(theme) => changeSettings({ theme })}
        />
        <Switch label="Sound" value={sound} onChange={(sound) => changeCues({ sound })} />
        {canVibrate && (
          <Switch
            label="Vibration"
            value={vibration}
            onChange={(vibration) => changeCues({ vibration })}
          />
        )}
      </div>
    </Section>
  );
}
