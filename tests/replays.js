/** Replay files of made-up games, and containers for them. */
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { Game, readFile, writeFile } from './wasm/engine.js';

const BEGINNER = { width: 9, height: 9, mines: 10 };

/** @typedef {{ name: string, mimeType: string, buffer: Buffer }} ChosenFile as Playwright takes one */

/** @param {string | number} seed Gives a win at `pace` ms a click, in which the pointer has a place every `sampleMs`. */
export function wonGame(seed, { level = BEGINNER, pace = 400, sampleMs = 200 } = {}) {
  const game = new Game({ ...level, seed: String(seed), deal: 'safe' });
  game.reveal(0, 0, 0);
  const mines = new Set(readFile(writeFile(game.save(), 'mbf'), 'a.mbf').mineCells);
  const path = [];
  for (let cell = 0, ms = 0, { tiles } = game.state(); cell < tiles.length; cell++) {
    if (mines.has(cell) || tiles[cell] !== 9) continue;
    const [x, y] = [cell % level.width, Math.floor(cell / level.width)];
    for (let step = sampleMs; step < pace; step += sampleMs) path.push(ms + step, x + step / pace, y + 0.5);
    ms += pace;
    game.reveal(x, y, ms);
    ({ tiles } = game.state());
  }
  const save = game.save();
  game.free();
  return { save, path: Float32Array.from(path) };
}

/** @type {(name: string, game: ReturnType<typeof wonGame>, details?: object) => ChosenFile} */
export const replayFile = (name, { save, path }, details = {}) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(writeFile(save, name.endsWith('.evf') ? 'evf' : 'rawvf', { path, ...details })),
});

/** @param {Uint8Array[]} files Gives an `.evfs`, without names or checksums. */
export function bundleOf(files) {
  const head = (/** @type {Uint8Array} */ file) => Buffer.from(file.length.toString(16).padStart(10, '0'), 'hex');
  return Buffer.concat([Buffer.alloc(3), ...files.flatMap((file) => [head(file), file])]);
}

/** @type {(files: ChosenFile[], options?: object) => Promise<Buffer>} */
export async function zipOf(files, options) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const { name, buffer } of files) await zip.add(name, new Uint8ArrayReader(new Uint8Array(buffer)));
  return Buffer.from(await zip.close());
}
