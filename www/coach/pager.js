/** Steps through pages of advice, lighting each one's cells on the board and reading it out with their places. */
import { placeName } from '../board/speech.js';
import { t } from '../language.js';
import { actions, button, el, fill } from '../ui/dom.js';
import { announce } from '../ui/notices.js';

/** More places than this are too many to listen to; the cells' own labels still carry their marks. */
const SPOKEN_PLACES = 8;

/**
 * @param {import('../board/board.js').Board} board
 * @param {import('./pages.js').Page[]} pages
 * @param {() => void} done what the last page's button does
 */
export function makePager(board, pages, done) {
  const element = el('div', { class: 'stack proof' });
  let at = 0;
  let hasZoomed = false;

  /** @param {number} page */
  function turnTo(page) {
    at = page;
    const { text, marks } = pages[at];
    const following = pages.at(at + 1);
    const forward = button(following ? (following.ask ?? t('next')) : t('done'), following ? next : done, 'primary');
    forward.id = 'page-forward';
    fill(element, el('p', {}, text), actions(at > 0 && button(t('back'), () => turnTo(at - 1)), forward));
    board.overlay({ marks });
    const cells = [...marks.keys()];
    if (cells.length > 0) {
      board.look((camera) => {
        hasZoomed ||= camera.cramped && camera.fitted;
        if (camera.cramped) camera.approach();
        for (const cell of cells.slice(-SPOKEN_PLACES)) camera.bringIntoView(cell);
      });
    }
    const places = [...marks].map(([cell, mark]) => `${t(`mark.${mark}`)}: ${placeName(board.camera, cell)}.`);
    announce([text, ...(places.length <= SPOKEN_PLACES ? places : [])].join(' '));
  }

  const next = () => turnTo(Math.min(at + 1, pages.length - 1));
  turnTo(0);
  /** Gives back the whole view, if a small screen had to zoom in on the proof. */
  const leave = () => hasZoomed && board.look((camera) => camera.fit());
  return { element, next, leave };
}
