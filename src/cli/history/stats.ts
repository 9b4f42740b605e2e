import { counted, isolateName, localDate, printable, scoreLine } from '../../core/text.ts';
import { describeSetup, overviewOf, shareOfPar, whoWon } from '../../play/describe.ts';
import { type GameRecord, getLastPlayTime, HUMAN } from '../../play/record.ts';
import type { Replay } from '../../play/replay.ts';
import type { Shelf } from '../../play/storage.ts';
import { isOnTime, type Streaks, streaksOf } from '../../play/streaks.ts';
import { columns, type JsonFlag, paint, say, toJson } from '../output.ts';
import { seatName } from '../play/drawing.ts';
import { gamesOn, savedGamePath } from '../storage/saved-games.ts';

export interface StatsFlags extends JsonFlag {
  readonly last: number;
}

type Entry = ReturnType<typeof entryOf>;

export async function showStats({ json, last }: StatsFlags): Promise<void> {
  const bests: Entry[] = [];
  for await (const { played, id } of gamesOn('best')) bests.push(entryOf(played, 'best', id));
  bests.sort((a, b) => a.setup.localeCompare(b.setup));

  const history: Entry[] = [];
  const finished: GameRecord[] = [];
  const isWanted = (record: GameRecord) => history.length < last || isOnTime(record);
  for await (const { played, id } of gamesOn('finished', isWanted)) {
    if (finished.push(played.record) <= last) history.push(entryOf(played, 'finished', id));
  }
  const streak = streaksOf(finished, localDate(new Date()));

  if (json) say(toJson({ bests, history, streak }));
  else if (history.length === 0) say('No game has been finished yet. Try: tilewright play grid');
  else {
    const latest = section('Latest games', history).slice(0, -1);
    say(...streakLines(streak), ...section('Personal bests', bests), ...latest);
  }
}

function streakLines({ current, longest }: Streaks): string[] {
  if (longest === 0) return [];
  const lengths = `${counted(current, 'day')}, and ${counted(longest, 'day')} at its longest`;
  return [paint.bold('Daily streak'), `  ${lengths}`, ''];
}

function entryOf(played: Replay, shelf: Shelf, id: string) {
  const file = savedGamePath(shelf, id);
  const startedAt = played.record.saved?.startedAt ?? null;
  const finishedAt = getLastPlayTime(played.record) ?? null;
  return { ...overviewOf(played), setup: describeSetup(played), startedAt, finishedAt, file };
}

function section(title: string, entries: readonly Entry[]): string[] {
  if (entries.length === 0) return [];
  const rows = entries.map((entry) => [
    '',
    entry.finishedAt === null ? '' : localDate(new Date(entry.finishedAt)),
    entry.setup,
    scoreLine(entry.scores),
    [...remarksOn(entry), ...(entry.assisted ? ['with help'] : [])].join(', '),
  ]);
  return [paint.bold(title), ...columns(rows), ''];
}

function remarksOn(entry: Entry): string[] {
  const { players, scores, rank } = entry;
  if (players.length === 1) {
    const share = shareOfPar(entry);
    return [
      ...(share === null ? [] : [`${share}% of par`]),
      ...(rank === undefined ? [] : [rank]),
      ...players.filter((name) => name !== HUMAN).map(printable),
    ];
  }
  const called = (seat: number) => isolateName(entry.names?.[seat] ?? '');
  const company = players.map((player, seat) => called(seat) || printable(player));
  const names = players.map((_, seat) => called(seat) || seatName(seat));
  return [company.join(' v '), whoWon(scores, names) ?? 'a tie'];
}
