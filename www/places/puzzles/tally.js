/** How the solves of the path or of a set are shown. */
import { commaList } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { el, icon } from '../../widgets/dom.js';

const t = wordsFrom('puzzles');

/** @param {'clean' | 'solved'} solve It differs by its sign, and not only by colour. */
export const signOf = (solve) => el('span', { class: 'sign' }, icon(solve === 'clean' ? 'star' : 'check'));

/** @type {(solves: import('./series.js').Solves, numbers: number[]) => string} */
export function tallyOf(solves, numbers) {
  const marks = numbers.flatMap((number) => solves.get(number) ?? []);
  const clean = marks.filter((mark) => mark === 'clean').length;
  return commaList(
    t('series.solved', { n: marks.length, of: numbers.length }),
    clean && t('series.clean', { n: clean }),
  );
}
