import { summary } from './match.ts';

console.log(summary);
