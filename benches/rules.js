/** The largest board, in the build of the rules that the page runs. */
import { readFileSync } from 'node:fs';
import { Game, initSync } from '../pkg-core/minesweeper.js';
import { hardware, printTable, summarise, time } from './lib/measure.js';

const SIDE = 1000;
const RUNS = 15;

/** The yardstick: the bare flood of an empty board, in JavaScript on typed arrays. */
function floodInJavaScript() {
  const [open, stack] = [new Uint8Array(SIDE * SIDE), new Uint32Array(SIDE * SIDE)];
  open[0] = 1;
  for (let waiting = 1; waiting > 0; ) {
    const cell = stack[--waiting];
    const [x, y] = [cell % SIDE, Math.floor(cell / SIDE)];
    for (let row = Math.max(0, y - 1); row <= Math.min(SIDE - 1, y + 1); row++) {
      for (let near = row * SIDE + Math.max(0, x - 1); near <= row * SIDE + Math.min(SIDE - 1, x + 1); near++) {
        if (!open[near]) stack[waiting++] = near;
        open[near] = 1;
      }
    }
  }
}

/** @param {() => Game} make */
function timeFirstClick(make) {
  const game = make();
  const ms = time(() => game.reveal(SIDE / 2, SIDE / 2));
  game.free();
  return ms;
}

export async function run() {
  const { memory } = initSync({ module: readFileSync(new URL('../pkg-core/minesweeper_bg.wasm', import.meta.url)) });
  const board = { width: SIDE, height: SIDE };
  const work = {
    'Flood of a million cells': () => timeFirstClick(() => Game.fromMines(SIDE, SIDE, [0])),
    'The same, with dealing': () => timeFirstClick(() => new Game({ ...board, mines: 1 })),
    'A bare flood in JavaScript': () => time(floodInJavaScript),
  };
  console.log(`${hardware()}\n`);
  printTable(
    ['ms', 'Median', 'Slowest'],
    Object.entries(work).map(([name, measure]) => {
      const { median, max } = summarise(Array.from({ length: RUNS }, measure));
      return [name, median, max];
    }),
  );
  for (const mines of [1, 150_000, 999_991]) {
    const game = new Game({ ...board, mines });
    game.reveal(SIDE / 2, SIDE / 2);
    game.summary();
    game.state();
    Game.load(game.save()).free();
    game.free();
  }
  console.log(
    `Wasm memory after dealing, saving and loading at three densities: ${(memory.buffer.byteLength / 1e6).toFixed(1)} MB`,
  );
}
