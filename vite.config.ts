import { readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import { licenceNotices } from './scripts/licence-notices.ts';
import { compileHint, startChunk, workerChunks } from './scripts/worker-chunks.ts';

/** Above this, the lexicon takes several seconds longer to pack. */
const BROTLI_QUALITY = 9;
/** Workbox's own limit is too small for the lexicon. */
const LARGEST_OFFLINE_FILE = 8_000_000;
const TABLE_COLOUR = '#f4eee2';
const DEFINITIONS = 'dist/data/definitions';

/** The page asks for a sheet by a name that it works out, so the bundler cannot find them itself. */
const definitionSheets: Plugin = {
  name: 'definition-sheets',
  generateBundle() {
    for (const name of readdirSync(DEFINITIONS)) {
      const source = readFileSync(`${DEFINITIONS}/${name}`);
      this.emitFile({ type: 'asset', fileName: `definitions/${name}`, source });
    }
  },
};

export default defineConfig({
  root: 'src/web',
  base: './',
  logLevel: 'warn',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no `data:` URL.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // In kB. The encoding detector's chunk is this large, and loads only when a file is read.
    chunkSizeWarningLimit: 1300,
    cssCodeSplit: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: { groups: [{ name: startChunk, debugName: 'start' }] },
        postBanner: compileHint,
      },
    },
    license: { fileName: 'licences/libraries.txt' },
    // Preloading from a script needs a document, which a worker lacks.
    modulePreload: {
      resolveDependencies: (_, all, { hostType }) => (hostType === 'html' ? all : []),
    },
  },
  plugins: [
    workerChunks,
    definitionSheets,
    licenceNotices,
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: 'Tilewright',
        short_name: 'Tilewright',
        description: 'Word-tile games that work offline.',
        theme_color: TABLE_COLOUR,
        background_color: TABLE_COLOUR,
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
        ],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2,lexicon,txt}'],
        maximumFileSizeToCacheInBytes: LARGEST_OFFLINE_FILE,
        inlineWorkboxRuntime: true,
        clientsClaim: true,
      },
    }),
    compression({
      include: /\.(js|css|lexicon|txt)$/,
      algorithms: [
        'gzip',
        defineAlgorithm('brotliCompress', {
          params: { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY },
        }),
      ],
    }),
  ],
});
