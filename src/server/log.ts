import { type DestinationStream, type Logger, pino } from 'pino';

export type Log = Logger;

/** One JSON object a line. */
export function newLog(level: string, destination: DestinationStream): Log {
  // A driver's error may carry the connection's settings or a query's values, so only this is kept.
  const err = ({ code, message, stack }: NodeJS.ErrnoException) => ({ code, message, stack });
  return pino(
    { level, serializers: { err }, timestamp: pino.stdTimeFunctions.isoTime },
    destination,
  );
}
