// What the review and the editor take over from the whole page: its address and its keys.

import { useLayoutEffect } from 'preact/hooks';
import { showAddress } from '../../../app/navigation.ts';

/** Keeps the address up to date. */
export function useAddress(link: string): void {
  useLayoutEffect(() => showAddress(link), [link]);
}

/** Hears every key that is not meant for a dialog. `onKey` says whether it took it. */
export function usePageKeys(onKey: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
      if (onKey(event)) event.preventDefault();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [onKey]);
}
