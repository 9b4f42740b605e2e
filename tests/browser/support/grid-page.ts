import { expect } from '@playwright/test';
import { askForHints } from './actions.ts';
import { alertOn, button } from './places.ts';

/**
 * Cells  0  1  2  3  4  5      C A R E V V
 *        6  7  8  …            V V V V V V
 *        …       33 34 35      V V V D O G
 */
export const CARE_AND_DOG = `CARE${'V'.repeat(29)}DOG`;

/** The Grid screen, as a player sees and works it. */
export class GridPage {
  constructor(page) {
    this.page = page;
    this.tiles = page.getByRole('grid').getByRole('button');
    this.used = page.getByRole('grid').getByRole('button', { disabled: true });
    this.score = page.getByRole('status', { name: 'Score' });
    this.alert = alertOn(page);
    this.played = page.getByRole('list', { name: 'Words played' }).getByRole('listitem');
    this.word = page.locator('.word-letters');
    this.ending = page.getByRole('heading', {
      name: /No words left|Game finished|Time is up|Game over/,
    });
  }

  async open(board = CARE_AND_DOG) {
    await this.page.goto(board ? `/#/grid?board=${board}` : '/#/grid');
    await expect(this.tiles.first()).toBeVisible();
  }

  button(name) {
    return button(this.page, name);
  }

  /** Forced, since Playwright would wait for a used tile to become enabled. */
  async click(...cells) {
    for (const cell of cells) await this.tiles.nth(cell).click({ force: true });
  }

  async play(...words) {
    for (const word of words) await this.page.keyboard.type(`${word}\n`);
  }

  async finish() {
    await this.button('Finish').click();
    await this.button('Finish now').click();
    await expect(this.ending).toBeVisible();
  }

  /** Asks for every step of a hint, which selects its word. */
  takeHint() {
    return askForHints(this.page, /starts from/, /long/, /^It is \w+\.$/);
  }

  letters() {
    return this.page.locator('.tile-face').allTextContents();
  }

  /** The pixel at a place on the board, measured in cells from its top left corner. */
  async pixelAt(column, row) {
    const { x, y, width } = await this.page.getByRole('grid').boundingBox();
    const cell = width / Math.sqrt(await this.tiles.count());
    return { x: x + column * cell, y: y + row * cell };
  }

  async expectScore(points) {
    await expect(this.score).toHaveText(`Score ${points}`);
  }

  /** The selected cells, in reading order. */
  async expectSelected(...cells) {
    const pressed = (tiles) =>
      tiles.flatMap((tile, cell) => (tile.ariaPressed === 'true' ? cell : []));
    await expect.poll(() => this.tiles.evaluateAll(pressed)).toEqual(cells);
  }

  /** Runs one request on the page's store, and gives its result once that has been committed. */
  store(method, ...args) {
    return this.page.evaluate(
      async ([method, args]) => {
        const opening = indexedDB.open('tilewright');
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const transaction = opening.result.transaction('saves', 'readwrite');
        const request = transaction.objectStore('saves')[method](...args);
        await new Promise((resolve) => (transaction.oncomplete = resolve));
        return request.result;
      },
      [method, args],
    );
  }

  /** The unfinished game that this tab's history names. */
  async saved() {
    const id = await this.page.evaluate(() => history.state?.saveId);
    return JSON.parse((await this.store('get', `playing/${id}`)) ?? '{}');
  }

  async expectSaved(moves) {
    await expect.poll(async () => (await this.saved()).moves?.length).toBe(moves);
  }
}
