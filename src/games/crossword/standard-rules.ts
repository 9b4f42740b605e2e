// The CGP opcodes and GCG pragmas that select rules, with the values that name the rules played here.

import { FULL_RACK_BONUS } from './layout.ts';
import { FEWEST_TO_EXCHANGE, MAX_SCORELESS_TURNS } from './types.ts';

interface RuleSetting {
  readonly label: string;
  readonly opcode: string;
  readonly pragmas?: readonly string[];
  /** Equivalent spellings of the supported value, compared without case. */
  readonly values: readonly string[];
}

export const RULE_SETTINGS: readonly RuleSetting[] = [
  { label: 'variant', opcode: 'var', pragmas: ['game-type'], values: ['classic'] },
  {
    label: 'board',
    opcode: 'bdn',
    pragmas: ['board-layout', 'game-board'],
    values: ['CrosswordGame', 'standard15', 'standard'],
  },
  { label: 'bingo bonus', opcode: 'bb', values: [String(FULL_RACK_BONUS)] },
  { label: 'exchange limit', opcode: 'etl', values: [String(FEWEST_TO_EXCHANGE)] },
  { label: 'scoreless turn limit', opcode: 'mcnz', values: [String(MAX_SCORELESS_TURNS)] },
];

export function isStandardValue({ values }: RuleSetting, value: string): boolean {
  return values.some((standardValue) => standardValue.toLowerCase() === value.toLowerCase());
}
