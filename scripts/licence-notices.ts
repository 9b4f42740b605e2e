import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const OF_DATA = 'dist/data/licences';

/** Adds the notices that Vite does not gather: our own, the word data's and the service worker's. */
export const licenceNotices: Plugin = {
  name: 'licence-notices',
  generateBundle() {
    const emit = (name: string, path: string) =>
      this.emitFile({ type: 'asset', fileName: `licences/${name}`, source: readFileSync(path) });
    for (const name of readdirSync(OF_DATA)) emit(name, `${OF_DATA}/${name}`);
    emit('tilewright.txt', 'LICENSE');
    emit('workbox.txt', 'node_modules/workbox-core/LICENSE');
  },
};
