const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Plays an animation that depends on where things are, unless the player has asked for less motion. */
export async function animate(
  element: Element,
  keyframes: PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions,
): Promise<void> {
  if (!lessMotion.matches) await element.animate(keyframes, timing).finished;
}

/** Sends a copy of some text from the middle of one element to the middle of another. */
export async function fly(text: string, from: Element, to: Element): Promise<void> {
  const flier = Object.assign(document.createElement('span'), {
    className: 'flier',
    ariaHidden: 'true',
    textContent: text,
  });
  const translate = [from, to].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `calc(${x + width / 2}px - 50%) calc(${y + height / 2}px - 50%)`;
  });
  const keyframes = { translate, scale: [1, 1.1, 0.3], opacity: [1, 1, 0.2] };
  await animate(document.body.appendChild(flier), keyframes, { duration: 520, easing: 'ease-in' });
  flier.remove();
}
