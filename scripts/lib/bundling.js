/** What the builds of the page and of the element share. */
import { basename, dirname } from 'node:path';
import { WORDS_FILE } from './words.js';

/**
 * Names words by their language, and a script that is fetched later by its folder: every place has a `place.js`.
 * @param {import('vite').Rolldown.PreRenderedChunk} chunk
 */
export function chunkFileNames({ facadeModuleId: path }, folder = 'assets') {
  if (!path) return `${folder}/[name]-[hash].js`;
  const [, tag] = WORDS_FILE.exec(path) ?? [];
  return `${folder}/${tag ? `${tag}-words` : basename(dirname(path))}-[name]-[hash].js`;
}

/**
 * Where a build of the engine is always told its address, the default would put it into the bundle once more.
 * @param {RegExp} builds their folders
 * @returns {import('vite').Plugin}
 */
export const withoutDefaultAddress = (builds) => ({
  name: 'without-default-address',
  enforce: 'pre',
  transform: (code, id) =>
    builds.test(id) && id.endsWith('/minesweeper.js')
      ? code.replace("new URL('minesweeper_bg.wasm', import.meta.url)", 'undefined')
      : null,
});
