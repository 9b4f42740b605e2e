import { expect, test } from 'vitest';
import { Connection } from '../../../src/web/rooms/connection.ts';

/** A socket that never dials, and takes itself to be connected. */
function connected() {
  const connection = new Connection('http://127.0.0.1/', { autoConnect: false });
  connection.socket.io.engine = { write: () => {}, close: () => {} };
  connection.socket.connected = true;
  return connection;
}

test('a connection that drops is offline, but one that its screen closes is not', () => {
  const [dropped, closed] = [connected(), connected()];
  dropped.socket.disconnect();
  closed.close();
  expect(dropped.isOnline.value).toBe(false);
  expect(closed.isOnline.value).toBe(true);
});
