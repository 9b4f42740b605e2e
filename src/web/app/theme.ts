import { settings } from '../settings/settings.ts';

const moreContrast = matchMedia('(prefers-contrast: more)');
const darkness = matchMedia('(prefers-color-scheme: dark)');

/** Keeps the page, and the browser's bar above it, in the theme that the player or their system asks for. */
export function followTheme(): void {
  settings.subscribe(applyTheme);
  for (const query of [moreContrast, darkness]) query.addEventListener('change', applyTheme);
}

function applyTheme(): void {
  const { theme } = settings.peek();
  const inUse = theme === 'system' && moreContrast.matches ? 'contrast' : theme;
  document.documentElement.dataset.theme = inUse;
  const { backgroundColor } = getComputedStyle(document.body);
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', backgroundColor);
}
