// docs/hosting.md states each of these.

import { RateLimiterMemory } from 'rate-limiter-flexible';

const DAY_SECONDS = 86_400;
const BURST_SECONDS = 10;

/** Those for an address leave room for a school, which has only one. */
export const LIMITS = {
  rooms: 50_000,
  idleMs: 30 * DAY_SECONDS * 1000,
  /** A longer gap between heartbeats is downtime, which clocks and `idleMs` do not count. */
  heartbeatTimeoutMs: 3000,
  dealMs: 15_000,
  connections: 10_000,
  connectionsPerAddress: 500,
  roomsFollowedPerConnection: 100,
  /** These four are for any ten seconds. */
  requestsPerConnection: 400,
  requestsPerAddress: 5000,
  handshakesPerAddress: 2000,
  downloadsPerAddress: 500,
  /** In a day. */
  roomsPerAddress: 500,
};

export type Limits = typeof LIMITS;
export type Allowances = ReturnType<typeof allowancesFor>;

/** Each is separate, so that nothing else can use up the requests that moves need. */
export function allowancesFor(limits: Limits) {
  return {
    requestsByConnection: allowance(limits.requestsPerConnection, BURST_SECONDS),
    requestsByAddress: allowance(limits.requestsPerAddress, BURST_SECONDS),
    handshakesByAddress: allowance(limits.handshakesPerAddress, BURST_SECONDS),
    downloadsByAddress: allowance(limits.downloadsPerAddress, BURST_SECONDS),
    roomsByAddress: allowance(limits.roomsPerAddress, DAY_SECONDS),
  };
}

function allowance(points: number, duration: number) {
  const limiter = new RateLimiterMemory({ points, duration });
  return {
    /** Counts one more for this key, and says whether that is allowed. */
    spend: (key: string) =>
      limiter.consume(key).then(
        () => true,
        () => false,
      ),
    refund: (key: string) => limiter.reward(key),
  };
}
