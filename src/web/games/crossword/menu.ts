import { Microscope, Puzzle, Users } from 'lucide-preact';
import { HUMAN } from '../../../play/record.ts';
import { BOTS, between, type GameMenu, numbers, type Option } from '../menu.ts';

const OPTIONS: readonly Option[] = [
  {
    name: 'challenge',
    label: 'Non-words',
    choices: [
      ['void', 'Are refused'],
      ['single', 'Free challenge'],
      ['five-point', 'Five-point challenge'],
      ['double', 'Double challenge'],
    ],
    usual: 'void',
  },
  {
    name: 'minutes',
    label: 'Clock',
    choices: [
      [undefined, 'None'],
      ...numbers([3, 5, 10, 15, 25], (minutes) => `${minutes} minutes each`),
    ],
    usual: undefined,
  },
];

export const CROSSWORD = {
  path: 'crossword',
  options: OPTIONS,
  seats: { fewest: 2, most: 4, bots: [...BOTS, 'champion'] },
};

export const crosswordMenu: GameMenu = {
  title: 'Crossword',
  blurb: 'Build words across and down a board of premium squares.',
  modes: [
    {
      name: 'Play a bot',
      blurb: 'From easy to champion',
      icon: Puzzle,
      ...between(CROSSWORD, HUMAN, 'medium'),
    },
    {
      name: 'Play friends',
      blurb: 'Two to four on one device',
      icon: Users,
      ...between(CROSSWORD, HUMAN, HUMAN),
    },
    {
      name: 'Analyse',
      blurb: 'Any position, or a GCG file',
      icon: Microscope,
      path: 'analyse',
      options: [],
    },
  ],
};
