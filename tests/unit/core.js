/** Loads the page's own build of the rules, for the page's modules that use it. */
import { readFileSync } from 'node:fs';
import { initSync } from '../../pkg-core/minesweeper.js';

export { Game } from '../../pkg-core/minesweeper.js';

initSync({ module: readFileSync(new URL('../../pkg-core/minesweeper_bg.wasm', import.meta.url)) });
