// Keeps every test, and whatever it starts, away from the developer's database and saved games.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const home = mkdtempSync(join(tmpdir(), 'tilewright-home-'));
process.env.TILEWRIGHT_HOME = home;
delete process.env.DATABASE_URL;
afterAll(() => rmSync(home, { recursive: true, force: true }));
