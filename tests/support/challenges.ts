import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';

/** A challenge's code with a true check, as someone who has read the format could make one. */
export function codeAround(body) {
  return `1.${body}.${createHash('sha256').update(body).digest('hex').slice(0, 6)}`;
}

export function codeOfJson(json) {
  return codeAround(deflateRawSync(json).toString('base64url'));
}
