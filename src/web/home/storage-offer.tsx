import { useState } from 'preact/hooks';
import { installPrompt, showInstallPrompt } from '../app/installation.ts';
import { linkTo } from '../app/route.ts';
import { Button, LinkButton } from '../parts/button.tsx';
import { dismissStorageOffer } from '../saving/persistence.ts';

/** Safari has no installation prompt, and its installed apps do not share the browser's storage. */
const SAFARI_ADVICE =
  'To keep them, back them up, add Tilewright to your Home Screen or Dock from the Share menu, and import them there.';

/** Offers installation or a backup to a player whose storage the browser may evict. */
export function StorageOffer() {
  const [isDismissed, setDismissed] = useState(false);
  const dismissOffer = () => {
    dismissStorageOffer();
    // The focused button is about to be removed.
    document.querySelector('h1')?.focus({ preventScroll: true });
    setDismissed(true);
  };
  if (isDismissed) return null;
  const isSafariTab = 'standalone' in navigator && navigator.standalone === false;
  return (
    <aside class="card storage-offer" aria-label="Keeping your games">
      <p class="soft">
        This browser may clear your games if you stay away or it runs short of room.{' '}
        {isSafariTab && SAFARI_ADVICE}
      </p>
      <div class="button-row">
        {installPrompt.value && (
          <Button look="quiet" onClick={showInstallPrompt}>
            Install
          </Button>
        )}
        <LinkButton look="quiet" href={linkTo('settings')}>
          Back up
        </LinkButton>
        <Button look="quiet" onClick={dismissOffer}>
          No thanks
        </Button>
      </div>
    </aside>
  );
}
