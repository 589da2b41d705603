/** The built engine, ready to call. */
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { initSync } from '../../pkg/minesweeper.js';

export * from '../../pkg/minesweeper.js';

export const { memory } = initSync({ module: readFileSync(new URL('../../pkg/minesweeper_bg.wasm', import.meta.url)) });

/**
 * A path under `../shared`, or null where that folder is absent.
 * @param {string} name
 */
export function sharedPath(name) {
  const path = fileURLToPath(new URL(`../../../shared/${name}`, import.meta.url));
  return existsSync(path) ? path : null;
}

export const PATTERNS = 'single 1-1 1-2 1-2-1 1-2-2-1 pair chain contradiction cases mine-count'.split(' ');
