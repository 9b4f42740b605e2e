import { capitalised, isolateName, printable } from '../../core/text.ts';
import { type GameRecord, HUMAN } from '../../play/record.ts';

export const YOU = 'You';

/** By seat: `You`, or `Player 1` and `Player 2`; `Expert bot`, or `Easy bot 1` and `Easy bot 2`. */
export function seatNames({ players, names }: Pick<GameRecord, 'players' | 'names'>): string[] {
  return players.map((player, seat) => {
    const given = names?.[seat];
    if (given) return isolateName(given);
    const isOnlyOne = players.indexOf(player) === players.lastIndexOf(player);
    if (player === HUMAN) return isOnlyOne ? YOU : `Player ${seat + 1}`;
    return `${capitalised(printable(player))} bot${isOnlyOne ? '' : ` ${seat + 1}`}`;
  });
}

/** For where there is little room: `You`, `P2`, `Bot 3`. */
export function shortSeatNames(record: Pick<GameRecord, 'players' | 'names'>): string[] {
  return seatNames(record).map((name, seat) => {
    if (name === YOU || record.names?.[seat]) return name;
    return `${record.players[seat] === HUMAN ? 'P' : 'Bot '}${seat + 1}`;
  });
}
