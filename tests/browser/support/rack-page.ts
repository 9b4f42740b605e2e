import { expect } from '@playwright/test';
import { askForHints, press } from './actions.ts';
import { test as base } from './fixtures.ts';
import { alertOn, button } from './places.ts';
import { POINTERS } from './pointers.ts';

/** The screen of a game with a rack, as a player sees and works it. */
class RackPage {
  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
    this.rack = this.row('Your tiles');
    this.tiles = this.rack.getByRole('button');
    this.squares = this.row('Strip').getByRole('button');
    this.word = page.locator('.word');
    this.alert = alertOn(page);
    this.score = page.getByRole('status', { name: 'Score' });
    this.turns = page.getByRole('region', { name: 'Score sheet' }).locator('.sheet-entry');
  }

  async open(link) {
    await this.page.goto(`/#/${link}`);
    await expect(this.page.locator('.game-screen')).toBeVisible();
  }

  row(name) {
    return this.page.getByRole('toolbar', { name });
  }

  button(name) {
    return button(this.page, name);
  }

  /** The first tile with this letter that is still in the rack. */
  tile(letter) {
    const name = new RegExp(`^${letter},`);
    return this.rack.getByRole('button', { name, pressed: false }).first();
  }

  /** Taps each in turn, with a finger or the mouse. */
  async tap(...targets) {
    for (const target of targets) await (this.hasTouch ? target.tap() : target.click());
  }

  press(...keys) {
    return press(this.page, ...keys);
  }

  /** Carries a tile over a target, and gives the function that lets go. */
  async carry(tile, target) {
    const send = await POINTERS[this.hasTouch ? 'finger' : 'mouse'](this.page);
    const [from, to] = await Promise.all([tile, target].map(middleOf));
    await send('down', from);
    await send('move', { x: from.x, y: from.y - 30 });
    await send('move', to);
    return () => send('up');
  }

  async drag(tile, target) {
    await (await this.carry(tile, target))();
  }

  hint(...steps) {
    return askForHints(this.page, ...steps);
  }

  expectRack(letters) {
    return expect(this.rack.locator('.tile-face')).toHaveText([...letters]);
  }

  expectMyTurn() {
    return expect(this.button('Submit')).toBeEnabled();
  }

  expectEnding(name = 'Game over') {
    return expect(this.page.getByRole('heading', { name })).toBeVisible();
  }
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 3 };
}

export const test = base.extend({
  // Tiles are then never measured half-way through a glide.
  reducedMotion: 'reduce',
  game: ({ page, hasTouch }, use) => use(new RackPage(page, hasTouch)),
});
