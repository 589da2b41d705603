import { ensureBuildTools } from './setup.js';
import { step } from './steps.js';
import { buildWasm } from './wasm.js';

/** Sets up what is missing, then writes pkg/, dist/ and minesweeper.html. */
export async function buildProduct() {
  await ensureBuildTools();
  await buildWasm('pkg');
  await buildWasm('pkg-core');
  // Imported late, since on a fresh clone Vite has only just been installed.
  const { buildSingleFile, buildSite } = await import('./site.js');
  await step('Bundling the page into dist/', buildSite);
  await step('Bundling everything into minesweeper.html', buildSingleFile);
}
