import { ArrowDownToLine, Grid3x3, Search, Timer, Users } from 'lucide-preact';
import { counted } from '../../../core/text.ts';
import { type GridMode, type GridOptions, MODES } from '../../../games/grid/modes.ts';
import { HUMAN } from '../../../play/record.ts';
import type { Choices } from '../../parts/fields.tsx';
import { BOTS, type GameMenu, type Mode, numbers } from '../menu.ts';

const OPTIONS: readonly [keyof GridOptions, string, Choices<unknown>][] = [
  ['size', 'Size', numbers([3, 4, 5, 6, 7, 8], (size) => `${size} × ${size}`)],
  ['minLength', 'Shortest word', numbers([1, 2, 3, 4, 5], (length) => counted(length, 'letter'))],
  [
    'scoring',
    'Scoring',
    [
      ['length', 'Points × length'],
      ['letters', 'Points'],
      ['steps', 'Length alone'],
    ],
  ],
  [
    'afterWord',
    'After a word',
    [
      ['consume', 'Tiles are spent'],
      ['refill', 'New tiles fall'],
      ['keep', 'Tiles stay'],
    ],
  ],
  [
    'clock',
    'Clock',
    numbers([0, 60, 120, 180, 300, 600], (seconds) =>
      seconds ? counted(seconds / 60, 'minute') : 'None',
    ),
  ],
];

export function preset(mode: GridMode): Pick<Mode, 'path' | 'preset' | 'options'> {
  const options = OPTIONS.map(([name, label, choices]) => ({
    name,
    label,
    choices,
    usual: MODES[mode][name],
  }));
  return { path: 'grid', preset: { mode }, options };
}

export const gridMenu: GameMenu = {
  title: 'Grid',
  blurb: 'Spell words along tiles that touch.',
  modes: [
    { name: 'Classic', blurb: 'Each tile once, no hurry', icon: Grid3x3, ...preset('classic') },
    { name: 'Sprint', blurb: 'Classic in two minutes', icon: Timer, ...preset('sprint') },
    { name: 'Cascade', blurb: 'New tiles fall in', icon: ArrowDownToLine, ...preset('cascade') },
    { name: 'Hunt', blurb: 'Find all you can in three minutes', icon: Search, ...preset('hunt') },
    {
      name: 'Versus',
      blurb: 'Take turns with bots or friends',
      icon: Users,
      seating: { usual: [HUMAN, 'medium'], fewest: 2, most: 4, bots: BOTS },
      ...preset('versus'),
    },
  ],
};
