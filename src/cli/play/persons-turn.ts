import { at } from '../../core/lists.ts';
import { type Refusal, type Result, unwrap } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import type { GameTypes, Seat } from '../../play/game.ts';
import type { Session } from '../../play/session.ts';
import { columns, paint, say } from '../output.ts';
import { syncOwnWords } from '../storage/own-words.ts';
import { isTooWide, lineWidth, tell, wrap } from '../wrapping.ts';
import type { Saver } from './saver.ts';
import type { Commands, Question, Screen } from './screen.ts';
import { isInteractive, type Terminal } from './terminal.ts';

/** They start with a slash because HINT, UNDO, HELP and QUIT are words. */
const COMMANDS = [
  ['/hint', 'a hint, and more each time (the game then sets no best)'],
  ['/undo', "take back a person's last move (the game then sets no best)"],
  ['/help', 'show this'],
  ['/quit', 'leave, to carry on later with --resume (so does Ctrl-C)'],
] as const;
const INDENT = '  ';

/** What one game's turns are played with. */
export interface Seating<T extends GameTypes> {
  readonly screen: Screen<T>;
  readonly terminal: Terminal;
  readonly saver: Saver;
}

/** `played` covers running out of time too. */
type Outcome = 'played' | 'undone' | 'left';

export interface TurnEnd<T extends GameTypes> {
  readonly session: Session<T>;
  readonly outcome: Outcome;
}

/** Asks one person until they have moved, with their clock running. */
export class PersonsTurn<T extends GameTypes> {
  readonly #seating: Seating<T>;
  readonly #seat: Seat;
  #opening: Question<T>;
  #question: Question<T>;
  #session: Session<T>;
  #hintsGiven = 0;

  constructor(seating: Seating<T>, session: Session<T>, seat: Seat) {
    this.#seating = seating;
    this.#seat = seat;
    this.#session = session;
    this.#opening = this.#question = seating.screen.question(session, seat);
  }

  async run(): Promise<TurnEnd<T>> {
    let outcome = await this.#ask();
    while (outcome === null) outcome = await this.#ask();
    return { session: this.#session, outcome };
  }

  async #ask(): Promise<Outcome | null> {
    const { terminal, saver } = this.#seating;
    const { game, record } = this.#session;
    const timeLeft = this.#session.clockOf(this.#seat);
    // The first complaint soon scrolls away.
    if (isInteractive && saver.fault !== null) tell(paint.red('This game is not being saved.'));
    const askedAt = performance.now();
    const answer = await terminal.ask(this.#question.text, timeLeft, game.allowsOvertime);
    this.#session = this.#session.spend(performance.now() - askedAt);
    if (this.#session.record.moves.length > record.moves.length) return 'played';
    if (answer === null) return 'left';

    await this.#syncOwnWords();
    const outcome = answer === '' ? null : this.#obey(answer);
    // The turn goes on, but a hint or the time used must outlast a crash.
    if (outcome === null) await saver.save(this.#session);
    return outcome;
  }

  /** A question holds the session that it was made for, so a new lexicon needs a new question. */
  async #syncOwnWords(): Promise<void> {
    const session = await syncOwnWords(this.#session);
    if (session === this.#session) return;
    this.#session = session;
    const opening = this.#seating.screen.question(session, this.#seat);
    if (this.#question === this.#opening) this.#question = opening;
    this.#opening = opening;
  }

  #obey(answer: string): Outcome | null {
    const { screen } = this.#seating;
    const commands = [...screen.commands, ...COMMANDS];
    switch (answer.toLowerCase()) {
      case '/quit':
        return 'left';
      case '/undo':
        return this.#accept(this.#session.undo(), 'undone', answer);
      case '/hint':
        return this.#hint();
      case '/help':
      case '?':
        tell(...wrap(screen.rules(this.#session).split(' ')), ...drawCommands(commands));
        return null;
      default:
        if (!answer.startsWith('/') || isAmong(screen.commands, answer))
          return this.#answer(answer);
        tell(paint.red(`There is no command ${quote(answer)}. Type /help to list them.`));
        return null;
    }
  }

  #answer(text: string): Outcome | null {
    const reply = this.#question.read(text);
    if ('move' in reply) return this.#accept(this.#session.play(reply.move), 'played', text);
    if ('question' in reply) this.#question = reply.question;
    else if ('lines' in reply) say(...reply.lines);
    else this.#explain(reply, text);
    return null;
  }

  #accept(next: Result<Session<T>>, outcome: Outcome, typed: string): Outcome | null {
    if (next.ok) this.#session = next.value;
    else this.#explain(next, typed);
    this.#question = this.#opening;
    return next.ok ? outcome : null;
  }

  #hint(): null {
    const { hint, session } = unwrap(this.#session.hint());
    this.#session = session;
    tell(...hint.steps.slice(0, ++this.#hintsGiven).map((step) => paint.cyan(step)));
    if (this.#hintsGiven < hint.steps.length) tell(paint.dim('Type /hint again for more.'));
    return null;
  }

  #explain(refusal: Refusal, typed: string): void {
    const { screen } = this.#seating;
    tell(paint.red(screen.explain?.(refusal) ?? refusal.message));
    const command = `/${firstWord(typed)}`;
    if (isInteractive && isAmong([...screen.commands, ...COMMANDS], command)) {
      tell(paint.dim(`For the command, type ${command}.`));
    }
  }
}

function firstWord(text: string): string {
  return at(text.toLowerCase().split(' '), 0);
}

function isAmong(commands: Commands, typed: string): boolean {
  return commands.some(([usage]) => firstWord(usage) === firstWord(typed));
}

/** In two columns or, where the terminal is too narrow, each above what it does. */
function drawCommands(commands: Commands): string[] {
  const table = columns(commands);
  if (!table.some((row) => isTooWide(row.length))) return table;
  return commands.flatMap(([usage, meaning]) => [
    usage,
    ...wrap(meaning.split(' '), lineWidth() - INDENT.length).map((line) => INDENT + line),
  ]);
}
