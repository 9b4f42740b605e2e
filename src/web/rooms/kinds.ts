// Every kind of room that the page opens, and how one is put into words.

import { Grid3x3, Puzzle, Search, Swords, Timer, WholeWord } from 'lucide-preact';
import { capitalised, printable } from '../../core/text.ts';
import { type GridMode, type GridOptions, modeOf } from '../../games/grid/modes.ts';
import { BUILT_IN_NAME } from '../../lexicon/lexicon.ts';
import { plainName } from '../../lexicon/recorded-name.ts';
import { HUMAN } from '../../play/record.ts';
import type { RoomSetup } from '../../rooms/answers.ts';
import { MAX_RACERS } from '../../rooms/requests.ts';
import { english } from '../../tiles/tile-sets.ts';
import { CROSSWORD } from '../games/crossword/menu.ts';
import { DUEL } from '../games/duel/menu.ts';
import { preset } from '../games/grid/menu.ts';
import { BOTS, choiceOf, type Mode, type Option, type Seating } from '../games/menu.ts';
import { STRIP } from '../games/strip/menu.ts';

/** One with no seating is a race. */
export interface RoomKind extends Mode {
  readonly game: string;
  readonly mode?: GridMode;
}

const UP_TO_FOUR = { fewest: 2, most: 4, bots: BOTS };

function inTurns(game: string, options: readonly Option[], seats: Omit<Seating, 'usual'>) {
  return { game, path: 'room', options, seating: { ...seats, usual: [HUMAN, HUMAN] } };
}

function race(mode: 'sprint' | 'hunt') {
  const withClock = (option: Option) => ({
    ...option,
    choices: option.choices.filter(([value]) => option.name !== 'clock' || value !== 0),
  });
  return {
    game: 'grid',
    path: 'room',
    mode,
    preset: { mode },
    options: preset(mode).options.map(withClock),
  };
}

export const KINDS: readonly RoomKind[] = [
  {
    name: 'Grid Versus',
    blurb: 'Take turns on one grid',
    icon: Grid3x3,
    ...inTurns('grid', preset('versus').options, UP_TO_FOUR),
  },
  {
    name: 'Grid race',
    blurb: `Up to ${MAX_RACERS}, against one clock`,
    icon: Timer,
    ...race('sprint'),
  },
  {
    name: 'Hunt race',
    blurb: 'Score the most points',
    icon: Search,
    ...race('hunt'),
  },
  {
    name: 'Strip Words',
    blurb: 'Five words each',
    icon: WholeWord,
    ...inTurns('strip-words', [STRIP], UP_TO_FOUR),
  },
  {
    name: 'Duel',
    blurb: 'Play now, or draw a tile',
    icon: Swords,
    ...inTurns('duel', DUEL.options, DUEL.seats),
  },
  {
    name: 'Crossword',
    blurb: 'Live, or over days',
    icon: Puzzle,
    ...inTurns('crossword', CROSSWORD.options, CROSSWORD.seats),
  },
];

/** Races differ only in their options, and one that is no other kind is the first. */
function kindOf({ game, isRace, options }: RoomSetup): RoomKind | undefined {
  const kinds = KINDS.filter((kind) => kind.game === game && !kind.seating === isRace);
  const mode = isRace && modeOf(options as GridOptions, 1);
  return kinds.find((kind) => kind.mode === mode) ?? kinds[0];
}

export function titleOf(setup: RoomSetup): string {
  return kindOf(setup)?.name ?? 'Room';
}

export function botsOf(setup: RoomSetup): readonly string[] {
  return kindOf(setup)?.seating?.bots ?? BOTS;
}

/** Each of a room's options with its label, and then its words. */
export function termsOf(setup: RoomSetup): (readonly [label: string, text: string])[] {
  const values = new Map<string, unknown>(Object.entries(setup.options));
  const terms = (kindOf(setup)?.options ?? []).map((option) => {
    const value = values.get(option.name);
    return [option.label, choiceOf(option, value)?.[1] ?? String(value)] as const;
  });
  return [...terms, ['Words', wordsCalled(setup.lexicon, setup.tileSet.name)]];
}

/** `Built-in English`, `club, on Spanish tiles`. */
export function wordsCalled(lexicon: string, tiles: string): string {
  const list = lexicon === BUILT_IN_NAME ? 'Built-in English' : plainName(lexicon);
  return printable(tiles === english.name ? list : `${list}, on ${capitalised(tiles)} tiles`);
}
