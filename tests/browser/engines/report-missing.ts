import { checkEngines } from '../../../scripts/find-engines.ts';

/** Playwright's global setup. The returned teardown prints after the last test, where it is seen. */
export default function reportMissingEngines() {
  const messages = checkEngines();
  return () => {
    for (const message of messages) console.error(message);
  };
}
