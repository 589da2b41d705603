/** Steps through pages of advice, lighting each one's cells on the board and reading it out with their places. */
import { placeName } from '../board/speech.js';
import { t } from '../language.js';
import { actions, button, el, fill } from '../ui/dom.js';
import { announce } from '../ui/notices.js';

/** More places than this are too many to listen to; the cells' own labels still carry their marks. */
const CHIEF_MARKS = 8;

/**
 * @param {import('../board/board.js').Board} board
 * @param {import('./pages.js').Page[]} pages
 * @param {() => void} done what the last page's button does
 */
export function makePager(board, pages, done) {
  const element = el('div', { class: 'stack proof' });
  let at = 0;

  /** @param {number} page */
  function turnTo(page) {
    at = page;
    const { text, marks } = pages[at];
    const following = pages.at(at + 1);
    const forward = button(following ? (following.ask ?? t('next')) : t('done'), following ? next : done, 'primary');
    forward.id = 'page-forward';
    fill(element, el('p', {}, text), actions(at > 0 && button(t('back'), () => turnTo(at - 1)), forward));
    board.setLayer('hint', { marks });
    // Conclusions come last in a page's marks, and matter most.
    const chief = [...marks].slice(-CHIEF_MARKS);
    if (chief.length > 0) board.showUp(chief.map(([cell]) => cell));
    const places = chief.map(([cell, mark]) => `${t(`mark.${mark}`)}: ${placeName(board.camera, cell)}.`);
    announce([text, ...places.filter((_, at) => marks.size <= CHIEF_MARKS || chief[at][1] === 'safe')].join(' '));
  }

  const next = () => turnTo(Math.min(at + 1, pages.length - 1));
  turnTo(0);
  return { element, next, close: () => board.setLayer('hint', null) };
}
