// A crossword's review shows each turn's board, with the move played among the best ones.

import * as v from 'valibot';
import { at } from '../../core/lists.ts';
import { isolateName, printable } from '../../core/text.ts';
import {
  type CrosswordReplay,
  type CrosswordTurn,
  crosswordTurns,
} from '../../games/crossword/analysis.ts';
import { withPlacement } from '../../games/crossword/board.ts';
import { writeCgp } from '../../games/crossword/cgp.ts';
import { aboutSchema } from '../../games/crossword/gcg/transcript.ts';
import { formsNonWord, type ListedMove, listTurn } from '../../games/crossword/move-listing.ts';
import { positionOfView } from '../../games/crossword/position-view.ts';
import { placementOf } from '../../games/crossword/rules.ts';
import { writeRackTiles } from '../../games/crossword/tile-text.ts';
import { getExportName } from '../../lexicon/declared-names.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Seat } from '../../play/game.ts';
import type { GameRecord } from '../../play/record.ts';
import type { ReviewedTurn } from '../../play/review.ts';
import { columns, paint } from '../output.ts';
import { describeEvent, drawBoard, drawRanking, plainMove } from '../play/crossword-drawing.ts';
import { seatName, standings } from '../play/drawing.ts';

const MOVES_RANKED = 5;
const MOVES_RANKED_CLOSE_UP = 10;
const COSTLIEST_LISTED = 5;

interface AnalysedTurn extends CrosswordTurn {
  /** Counted from 1. */
  readonly number: number;
  readonly reviewed: ReviewedTurn;
  readonly listed: readonly ListedMove[];
}

export class CrosswordReview {
  readonly #lexicon: Lexicon;
  readonly #record: GameRecord;
  readonly #movesRanked: number;
  readonly #turns: readonly AnalysedTurn[];

  /** The lexicon must be on the game's own tiles. With `only`, it keeps to that turn. */
  constructor(
    played: CrosswordReplay,
    reviewedTurns: readonly ReviewedTurn[],
    lexicon: Lexicon,
    only?: number,
  ) {
    this.#lexicon = lexicon;
    this.#record = played.record;
    this.#movesRanked = only === undefined ? MOVES_RANKED : MOVES_RANKED_CLOSE_UP;
    this.#turns = crosswordTurns(played).flatMap((turn, index) => {
      const number = index + 1;
      if (only !== undefined && number !== only) return [];
      const reviewed = at(reviewedTurns, index);
      return {
        ...turn,
        number,
        reviewed,
        listed: listTurn(lexicon, turn, this.#movesRanked, reviewed),
      };
    });
  }

  /** The review's turns, each with its position and its best moves. */
  get turns(): object[] {
    const { tileSet } = this.#lexicon;
    return this.#turns.map(({ reviewed, view, listed, events }) => ({
      ...reviewed,
      position: this.#formatPosition(view),
      ranked: listed
        .filter(({ rank }) => rank !== null)
        .slice(0, this.#movesRanked)
        .map((move) => plainMove(tileSet, move)),
      notes: events.flatMap(({ note }) => note ?? []),
    }));
  }

  draw(): string[] {
    const turns = this.#turns.flatMap((turn) => ['', ...this.#drawTurn(turn)]);
    return [...drawAbout(this.#record), ...turns, ...this.#drawCostliest()];
  }

  /** Each turn with its position, for `solve crossword` or another program to take further. */
  drawCloseUp(): string[] {
    return this.#turns.flatMap((turn) => [
      ...this.#drawTurn(turn),
      '',
      paint.dim('The position before the move, for tilewright solve crossword:'),
      this.#formatPosition(turn.view),
    ]);
  }

  #formatPosition(view: CrosswordTurn['view']): string {
    const { tileSet, name } = this.#lexicon;
    return writeCgp(tileSet, positionOfView(view), getExportName(name));
  }

  #drawCostliest(): string[] {
    const rows = this.#turns
      .filter(({ reviewed }) => reviewed.cost > 0)
      .sort((a, b) => b.reviewed.cost - a.reviewed.cost)
      .slice(0, COSTLIEST_LISTED)
      .map(({ number, reviewed: { seat, move, cost, exact, best } }) => [
        number,
        this.#nameOf(seat),
        move,
        exact ? cost : `~${cost}`,
        best,
      ]);
    if (rows.length === 0) return [];
    return [
      '',
      paint.bold('The costliest turns (--turn shows one alone, with its position):'),
      ...columns([['Turn', 'Player', 'Move', 'Cost', 'Best move'], ...rows]),
    ];
  }

  readonly #nameOf = (seat: Seat) => isolateName(this.#record.names?.[seat] || seatName(seat));

  #drawTurn(turn: AnalysedTurn): string[] {
    const { tileSet } = this.#lexicon;
    const { number, seat, view, move, events, scores } = turn;
    const placement = placementOf(move);
    const rack = writeRackTiles(tileSet, view.rack) + (turn.isRackKnown ? '' : '…');
    const panel = [
      paint.bold(`Turn ${number}: ${this.#nameOf(seat)} holds ${rack}`),
      this.#verdictOn(turn),
      ...this.#drawRanking(turn),
      '',
      paint.dim(standings(scores, this.#nameOf)),
    ];
    const fresh = placement.map(({ square }) => square);
    return [
      ...drawBoard(tileSet, withPlacement(view.board, placement), fresh, panel),
      ...events.flatMap((event) => [
        describeEvent(tileSet, event, this.#nameOf(event.seat)),
        ...(event.note?.split('\n') ?? []).map((line) => paint.dim(`  ${printable(line)}`)),
      ]),
    ];
  }

  /** The move played is marked. */
  #drawRanking({ listed }: AnalysedTurn): string[] {
    if (listed.length === 0) return [];
    const lines = drawRanking(this.#lexicon.tileSet, listed);
    const mark = (line: string, row: number) =>
      listed[row - 1]?.isMade ? paint.green(`> ${line}`) : `  ${line}`;
    return ['', ...lines.map(mark)];
  }

  #verdictOn(turn: AnalysedTurn): string {
    const { unjudged, cost, exact, best } = turn.reviewed;
    if (unjudged) return paint.dim(`Not judged: ${this.#whyUnjudged(turn)}.`);
    if (cost === 0)
      return paint.green(exact ? 'No move ends better.' : 'Estimated as good as any move.');
    return exact ? `${best} would end ${cost} better.` : `${best} was about ${cost} better.`;
  }

  #whyUnjudged(turn: AnalysedTurn): string {
    if (this.#lexicon.size === 0) return 'there is no word list';
    const nonWords = turn.events
      .flatMap((event) => (event.kind === 'play' ? event.words : []))
      .filter(({ tiles }) => !this.#lexicon.has(tiles))
      .map(({ tiles }) => this.#lexicon.tileSet.spell(tiles));
    return formsNonWord(this.#lexicon, turn)
      ? `it forms a non-word (${nonWords.join(', ')})`
      : 'some tiles are not known';
  }
}

/** The title and description that an imported file gave. */
function drawAbout({ deal }: GameRecord): string[] {
  const { title, description } = v.is(aboutSchema, deal) ? deal : {};
  return [title, description].flatMap((text) => (text ? text.split('\n').map(printable) : []));
}
