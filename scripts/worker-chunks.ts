// Workers are built along with the page. Vite's own way bundles each apart, and so the engine would
// be downloaded once for each thread.

import type { Plugin, Rolldown } from 'vite';

const SUFFIX = '?worker-chunk';
const PAGE = /\/web\/main\.tsx$/;
const WORKER = /\/web\/.*\/worker\.ts$/;

/** `import url from './worker.ts?worker-chunk'` gives the address of a worker. */
export const workerChunks: Plugin = {
  name: 'worker-chunks',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const chunk = this.emitFile({ type: 'chunk', id: id.slice(0, -SUFFIX.length) });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
};

/**
 * What the page starts with goes in two files, where there would be a dozen: the engine, which a
 * worker uses too, and the rest.
 */
export function startChunk(id: string, graph: Rolldown.ChunkingContext): string | null {
  const isReachedFrom = (root: RegExp, links: readonly ('importers' | 'dynamicImporters')[]) => {
    const above = new Set([id]);
    for (const module of above) {
      const info = graph.getModuleInfo(module);
      for (const importer of links.flatMap((link) => info?.[link] ?? [])) above.add(importer);
    }
    return [...above].some((module) => root.test(module));
  };
  if (!isReachedFrom(PAGE, ['importers'])) return null;
  return isReachedFrom(WORKER, ['importers', 'dynamicImporters']) ? 'engine' : 'start';
}

/** Has Chromium compile those two files as they download, and not later on the main thread. */
export function compileHint({ name }: Rolldown.RenderedChunk): string {
  return name === 'engine' || name === 'start' ? '//# allFunctionsCalledOnLoad' : '';
}
