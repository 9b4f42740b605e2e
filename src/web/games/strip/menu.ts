import { Calculator, WholeWord } from 'lucide-preact';
import { DEFAULT_MULTIPLIERS } from '../../../games/strip/multipliers.ts';
import { HUMAN } from '../../../play/record.ts';
import { BOTS, type GameMenu, type Option } from '../menu.ts';

export const STRIP: Option = {
  name: 'multipliers',
  label: 'Strip',
  choices: [
    [[3, 1, 2, 1, 3], '5 squares'],
    [DEFAULT_MULTIPLIERS, '8 squares'],
    [[5, 1, 3, 1, 1, 2, 1, 9], '8, up to ×9'],
    [[3, 1, 2, 1, 1, 4, 1, 1, 2, 1, 3], '11 squares'],
    [[3, 1, 1, 2, 1, 2, 1, 5, 1, 2, 1, 2, 1, 1, 3], '15 squares'],
  ],
  usual: DEFAULT_MULTIPLIERS,
};

export const stripMenu: GameMenu = {
  title: 'Strip',
  blurb: 'Put your best letters where they count most.',
  modes: [
    {
      name: 'Strip Words',
      blurb: 'Five words, alone or with others',
      icon: WholeWord,
      path: 'strip',
      seating: { usual: [HUMAN], fewest: 1, most: 4, bots: BOTS },
      options: [STRIP],
    },
    {
      name: 'Strip Classic',
      blurb: 'Only the points matter',
      icon: Calculator,
      path: 'strip-classic',
      options: [STRIP],
    },
  ],
};
