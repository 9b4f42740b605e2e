import { render } from 'preact';
import { captureInstallPrompt } from './app/installation.ts';
import { followVisits } from './app/navigation.ts';
import { keepForOffline, takeAnyUpdate } from './app/offline.ts';
import { screenFor } from './app/screens.tsx';
import { restoreScroll } from './app/scroll.ts';
import { followTheme } from './app/theme.ts';
import { suppressDoubleTaps } from './parts/double-tap.ts';
import { Loading } from './parts/interlude.tsx';
import { thinker, warmUp } from './thinking/thinker.ts';
import { builtInLexicon } from './words/lexicons.ts';

/** On a quick load, a screen that says so would only flash by, and delay the real one. */
const LOADING_AFTER_MS = 800;

thinker.wake();
followTheme();
suppressDoubleTaps();
captureInstallPrompt();
const loading = setTimeout(() => render(<Loading />, document.body), LOADING_AFTER_MS);

followVisits(async (visit) => {
  if (await takeAnyUpdate()) {
    location.reload();
    return;
  }
  const screen = await screenFor(visit);
  if (!visit.isCurrent) return;
  clearTimeout(loading);
  render(screen, document.body);
  restoreScroll(visit);
});

// Once the lexicon is in the browser's cache, the service worker need not download it too.
// A screen that needs the lexicon reports its failure to load, and the rest can be done without.
builtInLexicon()
  .then((lexicon) => Promise.all([warmUp(lexicon), keepForOffline()]))
  .catch(() => {});
