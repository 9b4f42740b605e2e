import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

const EVERY_NETWORK = ['0.0.0.0', '::'];
/** Home routers hand out these, where containers and VPNs mostly take others. */
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^(?!169\.254\.)/];

/** Where this machine finds a server that listens there. */
export function localUrl({ address, family, port }: AddressInfo): string {
  if (EVERY_NETWORK.includes(address)) return `http://127.0.0.1:${port}`;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}

/** Where other devices may find it, the likeliest first. */
export function networkUrls(listening: AddressInfo, interfaces = networkInterfaces()): string[] {
  const { address, port } = listening;
  if (/^(127\.|::1$)/.test(address)) return [];
  if (!EVERY_NETWORK.includes(address)) return [localUrl(listening)];
  const own = Object.values(interfaces)
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((each) => each.address);
  const ranked = LIKELIEST_FIRST.flatMap((range) => own.filter((each) => range.test(each)));
  return [...new Set(ranked)].map((each) => `http://${each}:${port}`);
}
