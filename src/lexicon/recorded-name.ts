// A record names its word list as `club@5e1f…`. Reading that needs no hash, so it is kept apart
// from fingerprint.ts, which the page and the command would otherwise load as they start.

export const FINGERPRINT_LENGTH = 16;
const FINGERPRINT = new RegExp(`@([0-9a-f]{${FINGERPRINT_LENGTH}})$`);

/** The fingerprint that `namedForRecords` put in a name, if any. */
export function fingerprintIn(name: string): string | undefined {
  return FINGERPRINT.exec(name)?.[1];
}

export function withoutFingerprint(name: string): string {
  return name.replace(FINGERPRINT, '');
}

/** The name that its player knows it by: `club` for `file:club@5e1f…`. */
export function plainName(name: string): string {
  return withoutFingerprint(name).replace(/^file:/, '');
}
