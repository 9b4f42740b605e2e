// Removes downtime from a room's clocks. Events carry wall-clock times, so dates stay true, and
// only the parts of an interval that lie within an uptime period count as elapsed.

import type { LiveGame, Room } from '../../rooms/room.ts';
import type { UptimePeriod } from '../storage/uptime-store.ts';

/** Returns the milliseconds from `startTime` on that `periods`, oldest first, cover. */
export function getUptimeSince(periods: readonly UptimePeriod[], startTime: number): number {
  const firstIndex = periods.findLastIndex(({ endedAt }) => endedAt <= startTime) + 1;
  return periods
    .slice(firstIndex)
    .reduce((sum, { startedAt, endedAt }) => sum + endedAt - Math.max(startedAt, startTime), 0);
}

/** Returns the latest time that `uptimeMs` of uptime follows, or null if `periods` total less. */
export function findTimeBeforeUptime(
  periods: readonly UptimePeriod[],
  uptimeMs: number,
): number | null {
  let remainingMs = uptimeMs;
  for (const { startedAt, endedAt } of periods.toReversed()) {
    if (endedAt - startedAt >= remainingMs) return endedAt - remainingMs;
    remainingMs -= endedAt - startedAt;
  }
  return null;
}

/**
 * Returns a copy of `room` in which `now - since` of each unfinished game, and `now - begunAt` of a
 * race, are uptime alone. The copy is for decisions and views: events are applied to the original.
 */
export function excludeDowntime(room: Room, periods: readonly UptimePeriod[], now: number): Room {
  const { begunAt, isRace } = room;
  if (begunAt === null) return room;
  const gameUptimeMs = getUptimeSince(periods, begunAt);
  if (gameUptimeMs === now - begunAt) return room;

  const getTurnMs = ({ since }: LiveGame) => getUptimeSince(periods, since);
  if (!isRace) return replaceTurnStarts(room, (game) => now - getTurnMs(game));

  // Racers share one clock. A move after the last heartbeat shows that it ran for longer than
  // `periods` record, so the clock resumes from the racer who has used most.
  const usedTimes = [...room.games.values()].map((game) => getUsedMs(game) + getTurnMs(game));
  const raceStart = now - Math.max(gameUptimeMs, ...usedTimes);
  return { ...replaceTurnStarts(room, (game) => raceStart + getUsedMs(game)), begunAt: raceStart };
}

function getUsedMs({ session }: LiveGame): number {
  return session.record.clocks[0] ?? 0;
}

function replaceTurnStarts(room: Room, getTurnStart: (game: LiveGame) => number): Room {
  const games = new Map(room.games);
  for (const [seat, game] of room.games) {
    if (!game.session.isOver) games.set(seat, { ...game, since: getTurnStart(game) });
  }
  return { ...room, games };
}
