import { expect } from '@playwright/test';
import { unwrap } from '../../../src/core/result.ts';
import { gameCalled } from '../../../src/games/catalogue.ts';
import { loadLexicon } from '../../../src/library/load-in-node.ts';
import { Random } from '../../../src/tiles/random.ts';
import { test as base } from '../support/fixtures.ts';

export const builtIn = await loadLexicon();
const NOT_A_GREETING = 'refused';
const ROOM_MESSAGE = '42["room",';

/** Looks often, as a game waits on dozens of messages that each take a few milliseconds. */
export function until(isSo) {
  return expect.poll(isSo, { intervals: [10] }).toBe(true);
}

/** Someone with a browser of their own, whose connection to the server can be cut. */
export class Visitor {
  /** The room as it was last sent to this page. Moves are chosen from it, and then made on screen. */
  room = null;
  wordsPlayed = 0;
  #sockets = [];
  #isCut = false;

  constructor(page, name) {
    this.page = page;
    this.name = name;
    this.offline = page.getByText('Offline. Reconnecting…');
    this.table = page.locator('.game-screen');
    this.history = page.getByRole('region', { name: 'History' }).getByRole('link');
    this.rooms = page.getByRole('list', { name: 'Rooms' }).getByRole('link');
  }

  static async at(page, name) {
    const visitor = new Visitor(page, name);
    await page.routeWebSocket(/rooms\/socket/, (socket) => visitor.#connect(socket));
    return visitor;
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Pastes a list under Words, and comes back to open a room. */
  async chooseList(name, words) {
    await this.page.goto('/#/words');
    await this.press('Paste words');
    const dialog = this.page.getByRole('dialog');
    await dialog.getByLabel('Words', { exact: true }).fill(words.join(', '));
    await dialog.getByLabel('Name').fill(name);
    await this.page.keyboard.press('Enter');
    await expect(this.page.getByText(/^Took /)).toBeVisible();
    await this.page.goto('/#/friends');
  }

  /** Opens a room from the screen for that, and gives its link. */
  async host(kind, options = {}) {
    if (this.name) await this.page.getByLabel('Your name').fill(this.name);
    else await this.page.getByRole('switch', { name: 'I am playing too' }).uncheck();
    await this.press(`${kind} options`);
    for (const [label, text] of Object.entries(options)) {
      await this.page.getByLabel(label, { exact: true }).selectOption(text);
    }
    await this.press('Open the room');
    return this.page.getByText(/^http.*#\/room\//).textContent();
  }

  async join(link) {
    await this.page.goto(link);
    await this.page.getByLabel('Your name').fill(this.name);
    await this.page.keyboard.press('Enter');
    await until(() => Number.isInteger(this.room?.seat));
  }

  async cutConnection() {
    this.#isCut = true;
    await Promise.all(this.#sockets.splice(0).map((socket) => socket.close()));
  }

  mendConnection() {
    this.#isCut = false;
  }

  get mayMove() {
    const { seat, position, race } = this.room;
    return position.turn === (race ? 0 : seat);
  }

  /** Waits for the turn, has `move` make a move, and waits until the server has it. */
  async takeTurn(move) {
    await until(() => this.room.position !== null && this.mayMove);
    await expect(this.button('Submit')).toBeEnabled();
    const { step, view } = this.room.position;
    await move(view);
    await until(() => this.room.position.step > step);
  }

  /** Plays the highest-scoring word, or gives the turn up if the tiles make none. */
  playWord({ id, enter, giveUp }, lexicon = builtIn) {
    const { greedy } = unwrap(gameCalled(id)).bots;
    return this.takeTurn(async (view) => {
      const move = greedy.move(view, { lexicon, random: new Random('') });
      if (move.kind !== 'play') return this.press(...giveUp);
      this.wordsPlayed++;
      await enter(this.page, move, view);
      await this.page.keyboard.press('Enter');
    });
  }

  async openHistory() {
    await this.page.getByRole('link', { name: 'Home' }).click();
    await this.page.getByRole('link', { name: 'Statistics' }).click();
  }

  #connect(socket) {
    // A socket that is only closed leaves the page waiting seconds for a greeting.
    if (this.#isCut) return socket.send(NOT_A_GREETING);
    const server = socket.connectToServer();
    server.onMessage((message) => {
      socket.send(message);
      if (message.startsWith(ROOM_MESSAGE)) this.room = JSON.parse(message.slice(2))[1];
    });
    this.#sockets.push(socket, server);
  }
}

export const test = base.extend({
  reducedMotion: 'reduce',
  ash: async ({ page }, use) => use(await Visitor.at(page, 'Ash')),
  birch: async ({ friend }, use) => use(await Visitor.at(friend.page, 'Birch')),
});
