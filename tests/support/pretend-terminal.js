// Preloaded into the command so that its pipes pass for a colour terminal.

import { WriteStream } from 'node:tty';

process.stdin.isTTY = true;
Object.assign(process.stdout, {
  isTTY: true,
  columns: Number(process.env.COLUMNS ?? 80),
  hasColors: WriteStream.prototype.hasColors,
});
