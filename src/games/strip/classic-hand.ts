import { range } from '../../core/lists.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import type { Random } from '../../tiles/random.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import type { SlotView } from './classic-types.ts';
import { Hand } from './hand.ts';
import { Letter } from './letter.ts';

const MAX_DEALT_POINTS = 3;

/** Eight random lower-case letters, each worth a random 1 to 3 points. */
export function dealHand(tileSet: TileSet, random: Random): Hand {
  const randomLetter = () => lowerCase(tileSet, random.pick(tileSet.dealtLetters).face);
  return Hand.of(
    range(Hand.MAX_SIZE).map(() => new Letter(randomLetter(), random.between(1, MAX_DEALT_POINTS))),
  );
}

/** Reads a hand as `Hand` writes it: `y:1,n:3,-`. */
export function readHand(tileSet: TileSet, text: string): Result<Hand> {
  const slots = text.split(',').map((slot) => slot.trim());
  if (slots.length > Hand.MAX_SIZE) {
    return refuse('bad-tiles', `A hand has at most ${Hand.MAX_SIZE} letters, not ${slots.length}.`);
  }
  const hand = new Hand(slots.length);
  for (const [index, slot] of slots.entries()) {
    if (slot === '-') continue;
    const [, written = '', points] = /^(\S+?)\s*:\s*(\d{1,2})$/.exec(slot) ?? [];
    const character = readCharacter(tileSet, written);
    if (character === null) {
      const message = `${quote(slot)} is not a letter with 0 to 99 points, such as y:1.`;
      return refuse('bad-tiles', message);
    }
    hand.insert(new Letter(character, Number(points)), index);
  }
  return ok(hand);
}

/** The one letter that the text names, in lower case, or null. */
export function readCharacter(tileSet: TileSet, text: string): string | null {
  const tiles = tileSet.readWord(text);
  return tiles?.length === 1 ? lowerCase(tileSet, tileSet.spell(tiles)) : null;
}

function lowerCase(tileSet: TileSet, face: string): string {
  return face.toLocaleLowerCase(tileSet.language);
}

export function viewSlot(letter: Letter | null): SlotView {
  return letter && { letter: letter.getLetter(), points: letter.getPoints() };
}
