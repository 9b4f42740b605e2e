/**
 * Files by their paths in the data folder, such as `lists/club.lexicon`, on a disk or in a browser.
 * Each is written whole or not at all. A method rejects if the disk or the browser refuses it.
 */
export interface DataFolder {
  /** In order, and less their extension. */
  namesIn(drawer: Drawer): Promise<string[]>;
  read(path: string): Promise<Uint8Array | undefined>;
  write(path: string, contents: Uint8Array): Promise<void>;
  remove(path: string): Promise<void>;
  /** Reads and writes with no other tab or terminal between. To give undefined is to change nothing. */
  change(path: string, rewrite: (before?: Uint8Array) => Uint8Array | undefined): Promise<void>;
}

/** A folder of files of one kind. */
export interface Drawer {
  readonly folder: string;
  readonly extension: string;
}

export function pathIn({ folder, extension }: Drawer, name: string): string {
  return `${folder}/${name}${extension}`;
}

export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
export const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);
