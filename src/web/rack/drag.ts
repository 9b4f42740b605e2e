// Dragging a tile, by finger, pen or mouse, from anywhere to any element marked as a target.

import type { TargetedPointerEvent } from 'preact';
import './drag.css';

/** Somewhere that a tile can be dropped: `{ zone: 'strip', index: 3 }`. */
export interface Place {
  readonly zone: string;
  readonly index: number;
}

/** In pixels. A press that moves less is a tap. */
const WOBBLE = 10;

/** The attributes that make an element a target. It has `data-over` while a tile is above it. */
export function dropTarget(zone: string, index: number) {
  return { 'data-zone': zone, 'data-index': index };
}

/** Call on a tile's `pointerdown`. A tap stays a click, and a drop on no target does nothing. */
export function startDrag(
  press: TargetedPointerEvent<HTMLElement>,
  onDrop: (place: Place) => void,
): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const tile = press.currentTarget;
  const pressed = new AbortController();
  let lifted: LiftedTile | undefined;
  const on = (type: `pointer${'move' | 'up' | 'cancel'}`, act: (event: PointerEvent) => void) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), pressed);
  const end = () => {
    pressed.abort();
    lifted?.remove();
  };

  on('pointermove', (event) => {
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (distance > WOBBLE) lifted ??= new LiftedTile(tile, press.pointerId);
    lifted?.follow(event);
  });
  on('pointercancel', end);
  on('pointerup', (event) => {
    end();
    if (!lifted) return;
    ignoreClick();
    const { zone, index } = targetUnder(event)?.dataset ?? {};
    if (zone !== undefined) onDrop({ zone, index: Number(index) });
  });
}

/** A copy of a tile that follows the pointer above everything else. */
class LiftedTile {
  readonly #source: HTMLElement;
  readonly #copy = Object.assign(document.createElement('div'), { className: 'lifted-tile' });
  #target: HTMLElement | null = null;

  constructor(source: HTMLElement, pointerId: number) {
    this.#source = source;
    this.#copy.inert = true;
    this.#copy.style.setProperty('--size', `${source.offsetWidth}px`);
    this.#copy.append(source.cloneNode(true));
    document.body.append(this.#copy);
    source.toggleAttribute('data-lifted', true);
    // The pointer keeps this tile's cursor. A rule for every element would restyle the whole page.
    if (source.isConnected) source.setPointerCapture(pointerId);
  }

  follow(event: PointerEvent): void {
    this.#copy.style.translate = `${event.clientX}px ${event.clientY}px`;
    this.#copy.classList.toggle('is-under-finger', event.pointerType === 'touch');
    this.#mark(targetUnder(event));
  }

  remove(): void {
    this.#mark(null);
    this.#copy.remove();
    this.#source.removeAttribute('data-lifted');
  }

  #mark(target: HTMLElement | null): void {
    this.#target?.removeAttribute('data-over');
    target?.toggleAttribute('data-over', true);
    this.#target = target;
  }
}

function targetUnder({ clientX, clientY }: PointerEvent): HTMLElement | null {
  return document.elementFromPoint(clientX, clientY)?.closest('[data-zone]') ?? null;
}

/** A browser may follow a drag with a click, which is not the player's. The next press is. */
function ignoreClick(): void {
  const waiting = new AbortController();
  const options = { capture: true, signal: waiting.signal };
  addEventListener('click', (event) => event.stopPropagation(), options);
  for (const type of ['click', 'pointerdown', 'keydown']) {
    addEventListener(type, () => waiting.abort(), options);
  }
}
