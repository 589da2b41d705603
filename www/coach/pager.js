/**
 * Steps through pages of advice, lighting each one's cells on the board and reading it out with their places.
 * The player can ask why of any cell that a page leans on, which makes a detour through that cell's own proof.
 */
import { placeName } from '../board/speech.js';
import { isOpened, Tile } from '../engine/core.js';
import { runJob } from '../engine/jobs.js';
import { t } from '../language.js';
import { actions, button, el, fill } from '../ui/dom.js';
import { announce, guarded, nudge } from '../ui/notices.js';
import { explanationPages } from './pages.js';

/** @typedef {import('./pages.js').Page} Page */

/** More places than this are too many to listen to; the cells' own labels still carry their marks. */
const CHIEF_MARKS = 8;

export class Pager {
  element = el('div', { class: 'stack proof' });
  #board;
  #end;
  /** @type {{ pages: Page[], at: number }[]} The advice itself, and then each detour. */
  #trail;
  /** Aborts when the page is turned. */
  #page = new AbortController();

  /**
   * @param {import('../board/board.js').Board} board
   * @param {Page[]} pages
   * @param {{ run: () => void, onward?: string }} end what the last button does; `onward` labels it, if it leads on
   */
  constructor(board, pages, end) {
    this.#board = board;
    this.#end = end;
    this.#trail = [{ pages, at: 0 }];
    this.#show();
  }

  get #leg() {
    return this.#trail[this.#trail.length - 1];
  }

  /** On the last page it goes on only if something follows, so that a key held down closes nothing. */
  next() {
    if (this.#leg.at + 1 < this.#leg.pages.length) this.#turn(1);
    else if (this.#trail.length > 1) this.#endDetour();
    else if (this.#end.onward) this.#end.run();
  }

  close() {
    this.#page.abort();
    this.#board.setLayer('hint', null);
  }

  /** @param {number} by */
  #turn(by) {
    this.#leg.at += by;
    if (this.#leg.at < 0) this.#endDetour();
    else this.#show();
  }

  #endDetour() {
    this.#trail.pop();
    this.#show();
  }

  #show() {
    const { pages, at } = this.#leg;
    const [page, following, isDetour] = [pages[at], pages.at(at + 1), this.#trail.length > 1];
    const last = isDetour ? t('why.return') : (this.#end.onward ?? t('done'));
    const goOn = following || isDetour ? () => this.next() : this.#end.run;
    const forward = button(following ? (following.ask ?? t('next')) : last, goOn, 'primary');
    forward.id = 'page-forward';
    const back = (at > 0 || (isDetour && following)) && button(t('back'), () => this.#turn(-1));
    this.#present(page, actions(back, forward));
    this.element.firstElementChild?.append(...this.#whyLink(page));
  }

  /** @type {(page: Page, buttons: HTMLElement) => void} */
  #present({ text, marks }, buttons) {
    const board = this.#board;
    const isPicking = board.grid.hasFocus && this.element.dataset.picking;
    this.#page.abort();
    this.#page = new AbortController();
    delete this.element.dataset.picking;
    fill(this.element, el('p', {}, text), buttons);
    if (isPicking && board.input === 'keys') /** @type {HTMLElement} */ (buttons.lastElementChild).focus();
    board.setLayer('hint', { marks });
    // Conclusions come last in a page's marks, and matter most.
    const chief = [...marks].slice(-CHIEF_MARKS);
    if (chief.length > 0) board.showUp(chief.map(([cell]) => cell));
    const places = chief.map(([cell, mark]) => `${t(`mark.${mark}`)}: ${placeName(board.camera, cell)}.`);
    announce([text, ...places.filter((_, at) => marks.size <= CHIEF_MARKS || chief[at][1] === 'safe')].join(' '));
  }

  /** @param {Page} page */
  #whyLink({ marks }) {
    const board = this.#board;
    const premises = new Map([...marks].filter(([, mark]) => mark.startsWith('known-')));
    const cells = [...premises.keys()];
    if (cells.length === 0) return [];
    const onclick = () => (cells.length === 1 ? this.#explain(cells[0]) : this.#pickFrom(premises));
    const link = el('button', { id: 'page-why', class: 'link', type: 'button', onclick });
    function label() {
      const isRightFlag = (/** @type {number} */ cell) =>
        board.source.state.tiles[cell] === Tile.Flag && premises.get(cell) === 'known-mine';
      link.textContent = t(cells.every(isRightFlag) ? 'why.flags' : 'why.cells', { n: cells.length });
    }
    board.on('changed', label, this.#page.signal);
    label();
    return [' ', link];
  }

  /** @param {Page['marks']} marks */
  #pickFrom(marks) {
    const board = this.#board;
    this.#present({ text: t('why.pick'), marks }, actions(button(t('cancel'), () => this.#show())));
    this.element.dataset.picking = 'true';
    board.pick(
      (cell) => (isOpened(board.source.state.tiles[cell]) ? nudge(t('why.pick')) : this.#explain(cell)),
      this.#page.signal,
    );
    board.moveCursor([...marks.keys()][0]);
    board.grid.focus();
  }

  #explain = guarded(async (/** @type {number} */ cell) => {
    const { signal } = this.#page;
    const explanation = await this.#board.source.consult((position) => runJob('explain', [position, cell], { signal }));
    signal.throwIfAborted();
    this.#trail.push({ pages: explanationPages(explanation), at: 0 });
    this.#show();
  });
}
