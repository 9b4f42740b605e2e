// Files to and from the player's device.

import type { LucideIcon } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { Button } from './button.tsx';

/** A browser may not read the link until the player has said where to save it. */
const LINK_LIFETIME = 60_000;

/** Hands the browser a file to save. */
export function download(name: string, contents: BlobPart): void {
  // With a type that says nothing, no browser adds an extension of its own to the name.
  const href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME);
}

interface FileButtonProps {
  readonly icon?: LucideIcon;
  readonly isOff?: boolean;
  /** Is given any kind of file, so that its reader can say what is wrong with one. */
  readonly onPick: (file: File) => void;
  readonly children: string;
}

/** A button that asks for a file. */
export function FileButton({ onPick, ...button }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  const pick = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // Picking the same file again, perhaps mended, would otherwise not count as a change.
    input.value = '';
    if (file) onPick(file);
  };
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input type="file" hidden ref={picker} onChange={(event) => pick(event.currentTarget)} />
    </>
  );
}

/** A file's name, less its extension. */
export function stemOf({ name }: File): string {
  return name.replace(/(?<=.)\.[^.]*$/, '');
}
