import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { fly } from '../parts/motion.ts';
import type { Table } from './table.ts';

/** Sends each word played from above the stage to its player's score. Gives the screen's ref. */
export function useFlight({ lastTurn: { value: turn } }: Table): RefObject<HTMLElement | null> {
  const screen = useRef<HTMLElement>(null);
  useEffect(() => {
    const from = screen.current?.querySelector('.prompt');
    const to = turn && screen.current?.querySelector(`[data-score-of="${turn.seat}"]`);
    if (turn?.word && from && to) void fly(turn.word, from, to);
  }, [turn]);
  return screen;
}
