import { startPostgres } from '../../scripts/postgres.ts';

/** One cluster serves the whole run. It need not outlive a power cut. */
export default async function setup(project) {
  const postgres = await startPostgres({ fsync: 'off', max_connections: '200' });
  project.provide('postgres', postgres.url);
  return postgres.stop;
}
