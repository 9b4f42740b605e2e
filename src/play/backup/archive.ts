// A backup is a zip of files from the data folder, with a manifest. docs/formats.md describes it.

import { type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import * as v from 'valibot';
import { bytesOf, textOf } from '../../core/data-folder.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { readStored, type StoredFormat } from '../../core/stored.ts';
import { digest } from '../../lexicon/fingerprint.ts';
import { backupTooLarge, MAX_BACKUP_BYTES, MAX_BACKUP_FILES } from './limits.ts';

const BACKUP: StoredFormat = {
  stamp: { format: 'tilewright-backup', version: 2 },
  description: 'a Tilewright backup',
  code: 'bad-backup',
};
const MANIFEST = 'backup.json';
/** fflate does not check a zip's own checksums, so the manifest has one for each file. */
const manifestSchema = v.object({ checksums: v.record(v.string(), v.string()) });
/** Each file that will not unpack costs another pass over the archive. */
const MAX_BROKEN_FILES = 20;
/** Folders, and the files that a desktop leaves in them. */
const CLUTTER = /(^|\/)(\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini|)$/;

const DAMAGED = refuse('bad-backup', 'It is damaged.');
const UNREADABLE = refuse('bad-backup', 'It is damaged or cut short, and cannot be unpacked.');

/** By path. A path is only ever a label: whoever reads it decides where the contents go. */
export type Archive = ReadonlyMap<string, Result<Uint8Array>>;

export function isZip(file: Uint8Array): boolean {
  return textOf(file.subarray(0, 2)) === 'PK';
}

export function writeArchive(files: ReadonlyMap<string, Uint8Array>): Uint8Array<ArrayBuffer> {
  const checksums = Object.fromEntries([...files].map(([path, file]) => [path, digest(file)]));
  const manifest = bytesOf(`${JSON.stringify({ ...BACKUP.stamp, checksums })}\n`);
  return zipSync({ [MANIFEST]: manifest, ...Object.fromEntries(files) });
}

export function readArchive(zip: Uint8Array): Result<Archive> {
  const entries = listEntries(zip);
  if (!entries.ok) return entries;
  // One that was unzipped and zipped again may have gained a folder, or Windows's backslashes.
  const slashed = (name: string) => name.replaceAll('\\', '/');
  const manifestName = entries.value.find((name) => slashed(name).split('/').at(-1) === MANIFEST);
  if (manifestName === undefined) return refuse('bad-backup', `It is not ${BACKUP.description}.`);
  const manifestFile = unpack(zip, (name) => name === manifestName)?.[manifestName];
  if (!manifestFile) return UNREADABLE;
  const manifest = readStored(textOf(manifestFile), BACKUP, manifestSchema);
  if (!manifest.ok) return manifest;

  const root = manifestName.slice(0, -MANIFEST.length);
  const isWanted = (name: string) =>
    name.startsWith(root) && name !== manifestName && !CLUTTER.test(slashed(name));
  const files = unpack(zip, isWanted);
  if (!files) return UNREADABLE;
  const checksums = new Map(Object.entries(manifest.value.checksums));
  const missing = refuse('bad-backup', 'It is missing.');
  const archive = new Map<string, Result<Uint8Array>>();
  for (const path of checksums.keys()) archive.set(path, missing);
  for (const name of entries.value.filter(isWanted)) {
    const [path, file] = [slashed(name.slice(root.length)), files[name]];
    const isSound = file && (!checksums.has(path) || checksums.get(path) === digest(file));
    archive.set(path, isSound ? ok(file) : DAMAGED);
  }
  return ok(archive);
}

/** Unpacks nothing. fflate never gives more of a file than its entry declares. */
function listEntries(zip: Uint8Array): Result<string[]> {
  const names: string[] = [];
  let bytes = 0;
  const isTooLarge = () => bytes > MAX_BACKUP_BYTES || names.length > MAX_BACKUP_FILES;
  const note = ({ name, size, originalSize }: UnzipFileInfo) => {
    if (!isTooLarge()) names.push(name);
    bytes += Math.max(size, originalSize);
    return false;
  };
  try {
    unzipSync(zip, { filter: note });
  } catch {
    return UNREADABLE;
  }
  return isTooLarge() ? backupTooLarge() : ok(names);
}

/** The wanted files, less any that will not unpack, or null if there are too many of those. */
function unpack(
  zip: Uint8Array,
  isWanted: (name: string) => boolean,
): Partial<Record<string, Uint8Array>> | null {
  const broken: string[] = [];
  let current = '';
  const filter = ({ name }: UnzipFileInfo) => isWanted((current = name)) && !broken.includes(name);
  while (broken.length <= MAX_BROKEN_FILES) {
    try {
      return unzipSync(zip, { filter });
    } catch {
      broken.push(current);
    }
  }
  return null;
}
