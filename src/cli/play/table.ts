import { unwrap } from '../../core/result.ts';
import type { GameTypes, Seat } from '../../play/game.ts';
import type { Session } from '../../play/session.ts';
import { paint } from '../output.ts';
import { syncOwnWords } from '../storage/own-words.ts';
import { tell } from '../wrapping.ts';
import { seatName } from './drawing.ts';
import { PersonsTurn, type Seating, type TurnEnd } from './persons-turn.ts';
import { clearScreen, isInteractive } from './terminal.ts';

/** Runs any game in the terminal, from its first move or from a save, until it ends or is left. */
export class Table<T extends GameTypes> {
  readonly #seating: Seating<T>;
  /** Whose view is on the screen, and what has been narrated since it was drawn. */
  #viewer: Seat | null = null;
  #news: string[] = [];

  constructor(seating: Seating<T>) {
    this.#seating = seating;
  }

  /** Gives the game as it stood when it ended, or when the player left. */
  async play(start: Session<T>): Promise<Session<T>> {
    const session = await this.#takeTurns(start);
    if (isInteractive) await this.#offerToSave(session);
    return session;
  }

  async #takeTurns(start: Session<T>): Promise<Session<T>> {
    const { screen, saver } = this.#seating;
    await saver.save(start);
    if (screen.banner !== undefined) tell(paint.bold(screen.banner));
    if (isInteractive) tell(paint.dim(`${screen.rules(start)}\nType /help for the commands.`));

    let before = start;
    for (let seat = before.turn; seat !== null; seat = before.turn) {
      const { session: after, outcome } = before.isHuman(seat)
        ? await this.#personsTurn(before, seat)
        : await this.#botsTurn(before);
      // Saved first: no one is told of a move that could still be lost.
      await saver.save(after);
      if (outcome === 'left') return after;
      const news =
        outcome === 'undone'
          ? ['The move is taken back.']
          : screen.narrate({ seat, before, after });
      tell(...news);
      this.#news.push(...news);
      before = after;
    }
    return before;
  }

  /** Holds on to a game that the disk refused, for as long as the player takes to make room. */
  async #offerToSave(session: Session<T>): Promise<void> {
    const { saver, terminal } = this.#seating;
    while (saver.fault !== null && terminal.isOpen) {
      const question = `${paint.red(saver.fault)}\nPress Enter to try again, or /quit to lose what is not saved.`;
      if (!(await terminal.confirm(question))) return;
      await saver.save(session);
    }
  }

  async #botsTurn(before: Session<T>): Promise<TurnEnd<T>> {
    const isOpen = await this.#seating.terminal.pause();
    const session = await syncOwnWords(before);
    const move = isOpen ? session.botMove() : null;
    return move
      ? { session: unwrap(session.play(move)), outcome: 'played' }
      : { session, outcome: 'left' };
  }

  async #personsTurn(session: Session<T>, seat: Seat): Promise<TurnEnd<T>> {
    if (!(await this.#handOver(session, seat))) return { session, outcome: 'left' };
    this.#viewer = seat;
    this.#news = [];
    tell(...this.#seating.screen.position(session, seat));
    return new PersonsTurn(this.#seating, session, seat).run();
  }

  /** Hides one person's hand before the next one looks. False if they leave instead. */
  async #handOver(session: Session<T>, seat: Seat): Promise<boolean> {
    const { screen, terminal } = this.#seating;
    const isShared = session.record.players.some(
      (_, other) => other !== seat && session.isHuman(other),
    );
    if (!(isInteractive && screen.hasSecrets && isShared) || this.#viewer === seat) return true;
    if (this.#viewer !== null) {
      clearScreen();
      tell(...this.#news);
    }
    return terminal.confirm(`${seatName(seat)}, press Enter when only you can see.`);
  }
}
