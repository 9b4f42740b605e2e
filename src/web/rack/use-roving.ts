import type { TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { highest } from '../../core/lists.ts';

/** By key, where a step from one of `count` buttons leads. */
const STEPS: Readonly<Record<string, (from: number, count: number) => number>> = {
  ArrowLeft: (from) => Math.max(from - 1, 0),
  ArrowRight: (from, count) => Math.min(from + 1, count - 1),
  Home: () => 0,
  End: (_, count) => count - 1,
};
const RISES: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/**
 * Makes a row of buttons one tab stop. Left and Right move along it, and with Shift they call
 * `onCarry` too. Up and Down go to the next line, in this row or another.
 */
export function useRoving(count: number, onCarry?: (from: number, to: number) => void) {
  const row = useRef<HTMLDivElement>(null);
  const [visited, visit] = useState(0);
  const stop = Math.min(visited, count - 1);
  const focus = (index: number) => row.current?.querySelectorAll('button')[index]?.focus();

  // The button that has the focus may be about to go, as when the last tile is played.
  const hasFocus = () => row.current?.contains(document.activeElement) ?? false;
  const hadFocus = hasFocus();
  useLayoutEffect(() => {
    if (!hadFocus || hasFocus()) return;
    if (count > 0) focus(stop);
    else document.querySelector<HTMLElement>('[role=toolbar] [tabindex="0"]')?.focus();
  }, [count]);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>, from: number): void {
    const to = STEPS[event.key]?.(from, count);
    const rise = RISES[event.key];
    if (event.altKey || event.metaKey || (to ?? rise) === undefined) return;
    event.preventDefault();
    if (rise !== undefined) nextInColumn(event.currentTarget, rise)?.focus();
    if (to === undefined) return;
    if (event.shiftKey) onCarry?.(from, to);
    focus(to);
  }

  const stopAt = (index: number) => ({
    tabIndex: index === stop ? 0 : -1,
    onFocus: () => visit(index),
    onKeyDown: (event: TargetedKeyboardEvent<HTMLElement>) => onKeyDown(event, index),
  });
  return { row, stopAt };
}

function nextInColumn(button: HTMLElement, rise: number): HTMLElement | null {
  const here = button.getBoundingClientRect();
  const all = button
    .closest('dialog, main')
    ?.querySelectorAll<HTMLElement>('[role=toolbar] button');
  const beyond = [...(all ?? [])].flatMap((other) => {
    const { x, y } = other.getBoundingClientRect();
    const distance = Math.hypot(x - here.x, y - here.y);
    return (y - here.y) * rise > here.height / 2 ? [{ other, distance }] : [];
  });
  return highest(beyond, ({ distance }) => -distance)?.other ?? null;
}
