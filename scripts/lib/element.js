/** Bundles what other people's pages and programs import: `<minesweeper-board>`, and the words of proofs. */
import { join } from 'node:path';
import { build } from 'vite';
import { chunkFileNames, withoutDefaultAddress } from './bundling.js';
import { hoistImports } from './hoist-imports.js';
import { root } from './project.js';

const PIXELS_IN_A_REM = 16;
const ALL_BUILDS = /\/pkg[\w-]*\//;

/** @type {import('vite').Plugin} An element opens no files or pictures, and so leaves out the builds that read them. */
const withoutReaders = {
  name: 'without-readers',
  enforce: 'pre',
  load: (id) => (/\/pkg(-files)?\/\w+\.wasm\?url$/.test(id) ? 'export default "";' : null),
};

/**
 * Gives the entry its fixed name, in a file that only passes it on. Later scripts import the entry, and would get a second
 * copy of it if a page had added something like `?v=2` to its address.
 * @type {import('vite').Plugin}
 */
const fixedName = {
  name: 'fixed-name',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle).filter((one) => one.type === 'chunk' && one.isEntry))
      this.emitFile({ type: 'asset', fileName: `${file.name}.js`, source: `export * from './${file.fileName}';\n` });
  },
};

/** @type {(entry: string, name: string, outDir: string, folder: string) => import('vite').BuildEnvironmentOptions} */
const library = (entry, name, outDir, folder) => ({
  outDir: join(root, outDir),
  copyPublicDir: false,
  modulePreload: false,
  chunkSizeWarningLimit: 4000,
  rolldownOptions: {
    input: { [name]: join(root, entry) },
    // The element exports nothing, and then needs no script between its entry and the later ones.
    preserveEntrySignatures: 'exports-only',
    output: { entryFileNames: `${folder}/[name]-[hash].js`, chunkFileNames: (chunk) => chunkFileNames(chunk, folder) },
    // The engine's address is a constant, and inlining it would repeat all its bytes.
    optimization: { inlineConst: false },
  },
});

/** @type {(outDir: string, options: import('vite').BuildEnvironmentOptions) => Promise<unknown>} */
const buildElement = (outDir, options) =>
  build({
    root,
    logLevel: 'warn',
    plugins: [hoistImports(), fixedName, withoutReaders, withoutDefaultAddress(ALL_BUILDS)],
    // A page can start a worker only from its own origin, or from a blob.
    worker: { format: 'iife', plugins: () => [withoutDefaultAddress(ALL_BUILDS)] },
    resolve: { alias: [{ find: /\?worker$/, replacement: '?worker&inline' }] },
    css: {
      transformer: 'lightningcss',
      lightningcss: {
        visitor: {
          Length: ({ unit, value }) => (unit === 'rem' ? { unit: 'px', value: value * PIXELS_IN_A_REM } : undefined),
        },
      },
    },
    build: { ...library('www/element/element.js', 'element', outDir, 'element'), ...options },
  });

/** Into a site that is already built, whose wasm it shares. */
export const addElementToSite = () => buildElement('dist', { emptyOutDir: false, assetsInlineLimit: 0 });

export async function buildPackage() {
  // Bundlers do not agree on how a library names its wasm, so here that lies inside the scripts.
  await buildElement('lib/element', { assetsInlineLimit: () => true });
  await build({
    root,
    logLevel: 'warn',
    plugins: [hoistImports(), fixedName],
    build: library('www/coach/describe.js', 'words', 'lib/words', 'text'),
  });
}
