import { defineConfig } from 'vitest/config';

const INSTALLS = 'tests/package/*.test.ts';
const UNMOCKED = 'tests/{cli,core,docs,games,lexicon,play,stored,tiles}/**/*.test.ts';
const SERVER = 'tests/server/**/*.test.ts';

export default defineConfig({
  test: {
    projects: [
      // Projects start in order of name, and this one must not be left to run alone at the end.
      { extends: true, test: { name: 'a fresh install', include: [INSTALLS] } },
      // These mock nothing, so files can share a process, its modules and its compiled code.
      {
        extends: true,
        test: {
          name: 'engine and command',
          include: [UNMOCKED],
          isolate: false,
          // Vite's runner reaches each import through a getter, which slows the solvers by a fifth.
          execArgv: ['--import', 'tsx'],
          experimental: { viteModuleRunner: false, nodeLoader: false },
        },
      },
      {
        extends: true,
        test: {
          name: 'main',
          include: ['tests/**/*.test.ts'],
          exclude: [INSTALLS, UNMOCKED, SERVER],
        },
      },
      // A project of their own, so that only a run with one of them in it starts PostgreSQL.
      {
        extends: true,
        test: {
          name: 'server',
          include: [SERVER],
          globalSetup: ['tests/support/postgres-setup.ts'],
        },
      },
    ],
    setupFiles: ['tests/support/seed-properties.ts', 'tests/support/own-data.ts'],
    // More than there are cores, since many tests wait for a command or a database.
    maxWorkers: '150%',
    // Generous, since these only catch a hang: speed is for benchmarks to judge.
    testTimeout: 60_000,
  },
});
