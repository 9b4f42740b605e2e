import { Eye, Swords, Users } from 'lucide-preact';
import { HUMAN } from '../../../play/record.ts';
import { BOTS, between, type GameMenu, numbers, type Option } from '../menu.ts';

const OPTIONS: readonly Option[] = [
  { name: 'turns', label: 'Turns each', choices: numbers([3, 5, 8, 10, 15, 20]), usual: 5 },
  {
    name: 'refill',
    label: 'After a word',
    choices: [
      [false, 'No new tiles'],
      [true, 'Refill to seven'],
    ],
    usual: false,
  },
];

export const DUEL = { path: 'duel', options: OPTIONS, seats: { fewest: 2, most: 2, bots: BOTS } };

export const duelMenu: GameMenu = {
  title: 'Duel',
  blurb: 'Play a word now, or draw for a better one.',
  modes: [
    {
      name: 'Against a bot',
      blurb: 'Five turns each',
      icon: Swords,
      ...between(DUEL, HUMAN, 'medium'),
    },
    { name: 'Two players', blurb: 'Pass one device', icon: Users, ...between(DUEL, HUMAN, HUMAN) },
    { name: 'Watch', blurb: 'Bot against bot', icon: Eye, ...between(DUEL, 'greedy', 'expert') },
  ],
};
