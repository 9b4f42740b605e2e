import { createStore, type UseStore } from 'idb-keyval';

/**
 * What a request fails with when its connection is lost. Safari drops the connection of a suspended
 * tab without the `close` event on which idb-keyval would reconnect.
 */
const CONNECTION_ERROR_NAMES = new Set(['InvalidStateError', 'UnknownError', 'AbortError']);

/**
 * Like `createStore`, but a transaction that loses its connection is retried once on a new one.
 * The failed transaction is rolled back, so `callback` must only be safe to call twice.
 */
export function createReconnectingStore(databaseName: string, storeName: string): UseStore {
  let connection = createStore(databaseName, storeName);
  return async (mode, callback) => {
    const attemptedConnection = connection;
    try {
      return await attemptedConnection(mode, callback);
    } catch (error) {
      if (!(error instanceof DOMException && CONNECTION_ERROR_NAMES.has(error.name))) throw error;
      // Transactions that fail together share one new connection.
      if (connection === attemptedConnection) connection = createStore(databaseName, storeName);
      return connection(mode, callback);
    }
  };
}
