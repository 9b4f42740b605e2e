// Preloaded into the command. It is killed before its `KILL_AT_RENAME`th file goes into place, and
// its disk is full while the file `FULL_WHILE` exists.

import fs from 'node:fs';
import { constants } from 'node:os';

const { KILL_AT_RENAME, FULL_WHILE } = process.env;
const { rename, write } = fs;
let renames = 0;

fs.rename = (...args) => {
  if (++renames === Number(KILL_AT_RENAME)) process.kill(process.pid, 'SIGKILL');
  rename(...args);
};

// As on a real disk, a write takes what fits without complaint, and only the next one fails.
fs.write = (file, bytes, offset, length, position, done) => {
  if (!(FULL_WHILE && fs.existsSync(FULL_WHILE)))
    write(file, bytes, offset, length, position, done);
  else if (fs.fstatSync(file).size === 0) write(file, bytes, offset, 1, position, done);
  else {
    const cause = { code: 'ENOSPC', errno: -constants.errno.ENOSPC, syscall: 'write' };
    done(Object.assign(new Error('ENOSPC'), cause));
  }
};
