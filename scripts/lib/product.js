import { ensureBuildTools } from './setup.js';
import { buildWasm } from './wasm.js';

/** Sets up what is missing, then writes pkg/, dist/ and minesweeper.html. */
export async function buildProduct() {
  ensureBuildTools();
  buildWasm('pkg');
  buildWasm('pkg-core');
  // Imported late, since on a fresh clone Vite has only just been installed.
  const { buildSingleFile, buildSite } = await import('./site.js');
  await buildSite();
  await buildSingleFile();
}
