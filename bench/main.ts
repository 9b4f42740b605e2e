// `npm run bench` prints every section as Markdown, and `npm run bench -- finder dealer` only those.
// Sections import the package by its name, so they time what is built in dist/.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('sections', import.meta.url));
const SECTIONS = readdirSync(FOLDER).map((file) => basename(file, '.ts'));

const asked = process.argv.slice(2);
const stranger = asked.find((name) => !SECTIONS.includes(name));
if (stranger !== undefined) {
  console.error(`There is no section "${stranger}". Choose from: ${SECTIONS.join(', ')}.`);
  process.exit(2);
}

const cpu = cpus()[0]?.model.trim() ?? process.arch;
console.log(`${cpu}, ${availableParallelism()} cores, Node ${process.versions.node}.`);
console.log('Where a table counts inputs to a function, the first fifth only warm it up.');

const scratch = mkdtempSync(join(tmpdir(), 'tilewright-bench-'));
// Ctrl-C stops the section. This process outlives it, to remove the scratch folder.
process.on('SIGINT', () => undefined);
process.exitCode = (asked.length > 0 ? asked : SECTIONS).every(runSection) ? 0 : 1;
rmSync(scratch, { recursive: true });

/** In a process of its own, so that its figures do not depend on which sections ran before. */
function runSection(name: string): boolean {
  const args = [...process.execArgv, join(FOLDER, `${name}.ts`), scratch];
  return spawnSync(process.execPath, args, { stdio: 'inherit' }).status === 0;
}
