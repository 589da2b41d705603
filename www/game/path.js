/** The puzzles of the path, which `scripts/choose-path.js` chose. */
import { failure } from '../failure.js';
import { wordsWith } from '../words/parts.js';
import chapters from './path-puzzles.json';

// For the words of its error.
wordsWith('jobs');

export const PATH_SAVES = chapters.flatMap(({ puzzles }) => puzzles);

/** @param {string} fragment `#puzzle=N` */
export function pathPuzzle(fragment) {
  const number = Number.parseInt(fragment.slice('#puzzle='.length), 10);
  const save = PATH_SAVES[number - 1];
  if (!save) throw failure('not-on-path', { n: PATH_SAVES.length });
  return { number, save };
}
