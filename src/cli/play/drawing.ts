// What the games' screens have in common.

import { minutesAndSeconds } from '../../core/text.ts';
import type { Seat } from '../../play/game.ts';
import type { Session } from '../../play/session.ts';
import type { Tile, TileSet } from '../../tiles/tile-set.ts';
import { isColoured, paint } from '../output.ts';
import { fitted } from '../wrapping.ts';

const SUBSCRIPT_ZERO = 0x2080;

export function seatName(seat: Seat): string {
  return `P${seat + 1}`;
}

export function subscript(number: number): string {
  return String(number).replace(/\d/g, (digit) =>
    String.fromCharCode(SUBSCRIPT_ZERO + Number(digit)),
  );
}

/** `1:05`, or `-0:20` in overtime. */
export function clockFace(milliseconds: number): string {
  return (milliseconds < 0 ? '-' : '') + minutesAndSeconds(Math.abs(milliseconds));
}

/** The characters that `drawTile` takes, for every tile of the set. */
export function tileWidth({ letters }: TileSet): number {
  const longestFace = Math.max(...letters.map(({ face }) => face.length));
  return isColoured ? longestFace + 3 : longestFace;
}

/** On a colour terminal, a pale tile with its points in the corner. Otherwise just the letter. */
export function drawTile(tileSet: TileSet, tile: Tile): string {
  const face = tileSet.face(tile);
  if (!isColoured) return face.padEnd(tileWidth(tileSet));
  const points = subscript(tileSet.points(tile));
  return paint.bgYellowBright(paint.black(` ${face}${points}`.padEnd(tileWidth(tileSet))));
}

/** Text that lines up with the letters of tiles above or below it. */
export function inTileColumn(tileSet: TileSet, text: string): string {
  return `${isColoured ? ' ' : ''}${text}`.padEnd(tileWidth(tileSet));
}

/** A tile of a hand, which always shows its points. */
export function drawHeld(tileSet: TileSet, tile: Tile): string {
  return isColoured ? drawTile(tileSet, tile) : `${tileSet.face(tile)}:${tileSet.points(tile)}`;
}

/** A seat's tiles, each already drawn. */
export function drawHand(seat: Seat, tiles: readonly string[]): string[] {
  return fitted([`${seatName(seat)}:`, ...(tiles.length > 0 ? tiles : ['(no tiles)'])]);
}

/** `P1 12, P2 30` */
export function standings(scores: readonly number[], nameOf = seatName): string {
  return scores.map((score, seat) => `${nameOf(seat)} ${score}`).join(', ');
}

/** Each seat's score and words, then who won. */
export function finalScores(session: Session, wordsOf: (seat: Seat) => string[]): string[] {
  const lines = session.scores.map((score, seat) => {
    const words = wordsOf(seat).map((word) => `'${word}'`);
    return `${seatName(seat)}: ${score} [${words.join(', ')}]`;
  });
  return announceResult(session, lines);
}

/** The lines that give the scores, under a heading, and then who won. */
export function announceResult(session: Session, lines: readonly string[]): string[] {
  const [winner = 0, ...others] = session.winners;
  const verdict = others.length > 0 ? "It's a tie!" : `${seatName(winner)} wins!`;
  const hasRivals = session.scores.length > 1;
  return [paint.bold('Final score:'), ...lines, ...(hasRivals ? [paint.green(verdict)] : [])];
}
