import { Connection } from './connection.ts';

/** A connection that lasts as long as a visit, and heeds what the browser says of the network. */
export function connectFor(stay: AbortSignal): Connection {
  const connection = new Connection(location.href);
  const { socket, isOnline } = connection;
  // Any answer shows that the connection works, as one to this very computer does with no network.
  const probe = () => void connection.ask({ kind: 'about' });
  const doubt = () => {
    isOnline.value = false;
    probe();
  };
  const reconnect = () => socket.connected || socket.disconnect().connect();
  socket.io.on('reconnect', probe);
  addEventListener('offline', doubt, { signal: stay });
  addEventListener('online', reconnect, { signal: stay });
  whenShown(stay, reconnect);
  whenOver(stay, () => connection.close());
  return connection;
}

/** A hidden tab's timers are slowed, and a phone's are stopped. */
export function whenShown(stay: AbortSignal, act: () => unknown): void {
  document.addEventListener('visibilitychange', () => document.hidden || act(), { signal: stay });
}

export function whenOver(stay: AbortSignal, act: () => void): void {
  if (stay.aborted) act();
  else stay.addEventListener('abort', act);
}
