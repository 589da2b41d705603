/** The path on the Puzzles page: each chapter with its ten puzzles, and how each was solved. */
import { commaList } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { stepOfArrow } from '../../ui/arrow-keys.js';
import { el } from '../../widgets/dom.js';
import { signOf, tallyOf } from '../puzzles/tally.js';
import { aboutChapter, CHAPTERS, chapterName, emblemOf, tinted } from './chapters.js';

const t = wordsFrom('puzzles');

/** @typedef {import('../puzzles/series.js').Solves} Solves */

/** As the styles lay them out. */
const STOPS_IN_ROW = 5;

/** @type {(solves: Solves, next: number | undefined, open: (number: number) => unknown) => HTMLElement} */
export function pathMap(solves, next, open) {
  // In one column, ten open chapters would bury all that follows them.
  const hasRoom = matchMedia('(width >= 30rem)').matches;

  /** @type {(number: number, isTabStop: boolean) => HTMLElement} */
  function stop(number, isTabStop) {
    const solve = solves.get(number);
    const attributes = {
      id: `path-${number}`,
      type: 'button',
      tabindex: isTabStop ? 0 : -1,
      'data-solve': solve,
      'aria-current': number === next && 'step',
      'aria-label': commaList(t('puzzle.number', { n: number }), solve && t(`solve.${solve}`)),
      onclick: () => open(number),
    };
    return el('li', {}, el('button', attributes, String(number), solve && signOf(solve)));
  }

  /** @param {import('./chapters.js').Chapter} chapter Tab goes from chapter to chapter, and the arrows along the path. */
  function chapterCard(chapter) {
    const { numbers } = chapter;
    const unsolved = numbers.find((number) => !solves.has(number));
    const tabStop = numbers.find((number) => number === next) ?? unsolved ?? numbers[0];
    const name = el('b', {}, el('small', {}, t('chapter.number', { n: chapter.number })), ' ', chapterName(chapter));
    const done = numbers.filter((number) => solves.has(number)).length;
    const tally = el(
      'span',
      { class: 'quiet' },
      el('span', { 'aria-hidden': 'true' }, `${done}/${numbers.length}`),
      el('span', { class: 'unseen' }, tallyOf(solves, numbers)),
    );
    const card = el(
      'details',
      { class: 'panel chapter', open: numbers.includes(next ?? 0) || hasRoom },
      el('summary', {}, emblemOf(chapter, !unsolved), name, done > 0 && tally),
      el('p', { class: 'quiet' }, aboutChapter(chapter)),
      el('ol', { class: 'stops' }, ...numbers.map((number) => stop(number, number === tabStop))),
    );
    return el('li', {}, tinted(card, chapter));
  }

  const map = el('ol', { class: 'path' }, ...CHAPTERS.map(chapterCard));
  map.addEventListener('keydown', (event) => {
    const stops = [...map.querySelectorAll('button')];
    const step = stepOfArrow(event, STOPS_IN_ROW);
    const target = step && stops[stops.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step];
    if (!target) return;
    event.preventDefault();
    target.closest('details')?.toggleAttribute('open', true);
    target.focus();
  });
  return map;
}
