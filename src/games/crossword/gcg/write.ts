import * as v from 'valibot';
import { at } from '../../../core/lists.ts';
import { printable, sanitizeName } from '../../../core/text.ts';
import { BUILT_IN_NAME } from '../../../lexicon/lexicon.ts';
import { type GameRecord, HUMAN } from '../../../play/record.ts';
import { lastState } from '../../../play/replay.ts';
import type { TileSet } from '../../../tiles/tile-set.ts';
import { english } from '../../../tiles/tile-sets.ts';
import type { CrosswordReplay } from '../analysis.ts';
import { writeWithDots } from '../notation.ts';
import { isPlayedOut } from '../sheet.ts';
import { writeRackTiles } from '../tile-text.ts';
import type { Sheet, SheetLine } from '../types.ts';
import { SPLIT_ENDING_PRAGMA, TILE_SET_PRAGMA } from './pragmas.ts';
import { aboutSchema } from './transcript.ts';

/** A game, finished or not, with every rack that is known. Save it as UTF-8. */
export function writeGcg(played: CrosswordReplay): string {
  const { record } = played;
  const sheet = lastState(played);
  const names = record.players.map((_, seat) => nameOf(record, seat));
  const nicks = nicksOf(names);
  const lines = sheet.lines.filter((_, index) => !acceptsLastPlay(sheet, index));
  const folded = foldEnding({ ...sheet, lines });
  return [
    '#character-encoding UTF-8',
    ...names.map((name, seat) => `#player${seat + 1} ${at(nicks, seat)} ${name}`),
    ...header(record),
    ...(folded ? [`#${SPLIT_ENDING_PRAGMA}`] : []),
    ...eventLines(sheet.tileSet, folded ?? lines, nicks),
    ...lastRacks(sheet),
    '',
  ].join('\n');
}

/** Whatever someone's text holds, it stays on its own line. */
function oneLine(text: string): string {
  return printable(text.replace(/\s+/g, ' ').trim());
}

function pragmaLines(name: string, text = ''): string[] {
  const lines = text.split('\n').map(oneLine);
  return lines.flatMap((line) => (line === '' ? [] : [`#${name} ${line}`]));
}

function nameOf({ names, players }: GameRecord, seat: number): string {
  const player = at(players, seat);
  const name = sanitizeName(names?.[seat] ?? '') || oneLine(player === HUMAN ? '' : player);
  return name || `Player ${seat + 1}`;
}

function nicksOf(names: readonly string[]): string[] {
  const nicks = names.map((name) => printable(name).replace(/[ :]/g, '_') || '_');
  const areDistinct = new Set(nicks).size === nicks.length;
  return nicks.map((nick, seat) => (areDistinct ? nick : `${nick}_${seat + 1}`));
}

function header({ deal, lexicon, tileSet }: GameRecord): string[] {
  const about = v.safeParse(aboutSchema, deal);
  const { title = '', description } = about.success ? about.output : {};
  return [
    ...pragmaLines('title', oneLine(title)),
    ...pragmaLines('description', description),
    ...([BUILT_IN_NAME, tileSet.name].includes(lexicon)
      ? []
      : pragmaLines('lexicon', oneLine(lexicon))),
    ...(tileSet.name === english.name ? [] : pragmaLines(TILE_SET_PRAGMA, tileSet.name)),
  ];
}

/** Whether a line is only the answer to a play that went out. GCG goes straight on to the ending. */
function acceptsLastPlay({ lines }: Sheet, index: number): boolean {
  const { kind, score, note } = at(lines, index).event;
  const [before, after] = [lines[index - 1]?.event.kind, lines[index + 1]?.event.kind];
  const isBarePass = (kind === 'pass' || kind === 'lost-turn') && score === 0 && !note;
  return isBarePass && (before === 'play' || before === 'upheld') && after === 'went-out';
}

/** Between two players, one's gain and the other's loss as one line. Null if there is no such pair. */
function foldEnding({ lines, racks }: Sheet): SheetLine[] | null {
  const index = lines.findIndex(({ event }) => event.kind === 'went-out');
  const [gain, loss] = [lines[index], lines[index + 1]?.event];
  if (racks.length > 2 || !gain || loss?.kind !== 'left-with') return null;
  if (loss.seat === gain.event.seat || loss.score !== -gain.event.score) return null;
  const note = [gain.event.note, loss.note].join('\n');
  const event = { ...gain.event, score: 2 * gain.event.score, note };
  return lines.toSpliced(index, 2, { ...gain, event });
}

function eventLines(tileSet: TileSet, lines: readonly SheetLine[], nicks: readonly string[]) {
  const totals = nicks.map(() => 0);
  return lines.flatMap((line) => {
    const { seat, score, kind, note } = line.event;
    totals[seat] = at(totals, seat) + score;
    const isLoss = score < 0 || (score === 0 && ['left-with', 'withdrawn'].includes(kind));
    const tokens = [
      `>${at(nicks, seat)}:`,
      writeRackTiles(tileSet, line.rack),
      describe(tileSet, line),
      `${isLoss ? '-' : '+'}${Math.abs(score)}`,
      at(totals, seat),
    ];
    return [tokens.join(' '), ...pragmaLines('note', note)];
  });
}

function describe(tileSet: TileSet, { event, exchanged = [] }: SheetLine): string {
  switch (event.kind) {
    case 'play':
      return writeWithDots(tileSet, event);
    case 'exchange':
      return `-${writeRackTiles(tileSet, exchanged) || event.count}`;
    case 'pass':
    case 'lost-turn':
      return '-';
    case 'withdrawn':
      return '--';
    case 'upheld':
      return '(challenge)';
    case 'overtime':
      return '(time)';
    case 'went-out':
    case 'left-with':
      return `(${writeRackTiles(tileSet, event.tiles)})`;
  }
}

/** What the players hold, where the game stops before its end. */
function lastRacks(sheet: Sheet): string[] {
  if (isPlayedOut(sheet)) return [];
  const { tileSet, racks } = sheet;
  return racks.flatMap((rack, seat) =>
    pragmaLines(`rack${seat + 1}`, writeRackTiles(tileSet, rack)),
  );
}
