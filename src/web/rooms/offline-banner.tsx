import { WifiOff } from 'lucide-preact';
import type { Connection } from './connection.ts';
import './offline-banner.css';

export function OfflineBanner({ connection }: { connection: Connection }) {
  return (
    <div class="offline-banner" role="status">
      {!connection.isOnline.value && (
        <p>
          <WifiOff />{' '}
          <span>
            Offline<span class="offline-detail">. Reconnecting…</span>
          </span>
        </p>
      )}
    </div>
  );
}
