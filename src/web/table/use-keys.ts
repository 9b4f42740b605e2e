import { useEffect, useLayoutEffect } from 'preact/hooks';
import { MIDDLE_DOT } from '../../tiles/tile-set.ts';
import { useFittings } from './fittings.ts';
import type { Table } from './table.ts';

/** What a key does in one game, or null if nothing. */
export type KeyMap = (key: string, event: KeyboardEvent) => (() => void) | null;

/**
 * Lets a player type anywhere on the page, by default while it is their move. An arrow key from outside the
 * stage enters it at its first tab stop; inside, the stage's own widgets take the arrows.
 */
export function useKeys(table: Table, actionOf: KeyMap, isListening = table.canMove): void {
  const fittings = useFittings();
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (document.querySelector('dialog[open]')) return;
      const shortcut = fittings.shortcut?.(event);
      if (shortcut || !isShortcut(event)) handleKey(event, shortcut ? () => shortcut : actionOf);
    };
    if (isListening) addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [fittings, actionOf, isListening]);

  // The button that had the focus may have gone with the turn, as Show tiles and Resume do.
  useEffect(() => {
    if (isListening && document.activeElement === document.body) enterStage();
  }, [isListening, table.view]);
}

/** Whether `key` can be part of a tile's face. */
export function isLetter(key: string): boolean {
  return key === MIDDLE_DOT || /^\p{L}$/u.test(key);
}

/** AltGr, which types the Polish Ł, is reported as Ctrl and Alt together on Windows. */
export function isShortcut(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
}

function handleKey(event: KeyboardEvent, actionOf: KeyMap): void {
  const isOnStage = document.querySelector('.stage :focus:not(.button)') !== null;
  const isOnControl = !isOnStage && document.activeElement?.matches('a, button, summary');

  const action =
    event.key.startsWith('Arrow') && !isOnStage ? enterStage : actionOf(event.key, event);
  if (!action || (event.key === 'Enter' && isOnControl)) return;
  event.preventDefault();
  // Otherwise the Enter that ends this word would press that control.
  if (isOnControl) enterStage();
  // A held Enter would wipe the first press's message with a refusal.
  if (!(event.repeat && event.key === 'Enter')) action();
}

function enterStage(): void {
  document.querySelector<HTMLElement>('.stage [tabindex="0"]')?.focus({ preventScroll: true });
}
