/** `minesweeper` in Node: the engine, ready to use. `init` and `initSync` then have nothing left to do. */
import { readFileSync } from 'node:fs';
import { initSync } from '../pkg/minesweeper.js';

export * from '../pkg/minesweeper.js';
export { default } from '../pkg/minesweeper.js';

// By the package's name, which also leads there from a program that has been bundled.
initSync({ module: readFileSync(new URL(import.meta.resolve('minesweeper/pkg/minesweeper_bg.wasm'))) });
