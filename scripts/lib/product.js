import { buildPackage } from './element.js';
import { ensureBuildTools } from './setup.js';
import { buildSingleFile, buildSite } from './site.js';
import { step } from './steps.js';
import { buildWasm } from './wasm.js';

/** Sets up what is missing, then writes pkg/, dist/, lib/ and minesweeper.html. */
export async function buildProduct() {
  await ensureBuildTools();
  await buildWasm();
  await step('Bundling the page into dist/', buildSite);
  await step('Bundling the element and the words of proofs into lib/', buildPackage);
  await step('Bundling everything into minesweeper.html', buildSingleFile);
}
