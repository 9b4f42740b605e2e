import { expect, test } from 'vitest';
import { unwrap } from '../../../src/core/result.ts';
import { planFor } from '../../../src/rooms/plan.ts';
import { english } from '../../../src/tiles/tile-sets.ts';
import { KINDS, termsOf, titleOf } from '../../../src/web/rooms/kinds.ts';

test.each(KINDS)('every choice for $name opens a room that is described by it', (kind) => {
  for (const { name, label, choices } of kind.options) {
    for (const [value, text] of choices) {
      const options = { ...kind.preset, [name]: value };
      const wish = { game: kind.game, options, players: kind.seating?.usual ?? 'race' };
      const plan = unwrap(planFor(JSON.parse(JSON.stringify(wish)), english));
      expect(termsOf({ ...plan, lexicon: 'english' })).toContainEqual([label, text]);
    }
  }
});

test.each(KINDS)('a room opened as $name is called that', ({ name, game, preset, seating }) => {
  const wish = { game, options: { ...preset }, players: seating?.usual ?? 'race' };
  expect(titleOf(unwrap(planFor(wish, english)))).toBe(name);
});
