/**
 * Steps through pages of advice, lighting each one's cells on the board and reading it out with their places.
 * The player can ask why of any cell that a page leans on, which makes a detour through that cell's own proof.
 */
import { setLayer } from '../board/layers.js';
import { placeName } from '../board/speech.js';
import { isOpened, Tile } from '../engine/core.js';
import { runJob } from '../engine/jobs.js';
import { wordsFrom } from '../language.js';
import { button, el, iconButton, link, setUsable } from '../ui/dom.js';
import '../ui/later-styles.js';
import { announce, guarded, nudge } from '../ui/notices.js';
import { noteOpened } from '../ui/opened.js';
import { explanationPages } from './pages.js';

const t = wordsFrom('hints', 'play');

/** @typedef {import('./pages.js').Page} Page */

/** So many of a page's marks are brought into view. */
const CHIEF_MARKS = 8;
/** More places than this are too many to listen to; the cells' own labels still carry their marks. */
const SPOKEN_PLACES = 8;

/** @type {(board: import('../board/board.js').Board, text: string, marks: Page['marks']) => void} With the places that it lights. */
export function readOut({ camera }, text, marks) {
  const sentences = [...new Set(marks.values())].map((mark) => {
    const cells = [...marks.keys()].filter((cell) => marks.get(cell) === mark);
    const places = cells.slice(0, SPOKEN_PLACES).map((cell) => placeName(camera, cell));
    const more = cells.length > SPOKEN_PLACES ? [t('mark.more', { n: cells.length - SPOKEN_PLACES })] : [];
    return t(`mark.${mark}`) + t('colon') + [...places, ...more].join(t('semicolon')) + t('stop');
  });
  announce([text, ...sentences].join(' '));
}

/** @type {(router: import('../router.js').Router, pattern: string, label?: string) => HTMLElement} */
export function lessonLink(router, pattern, label = t('lesson')) {
  const title = t('lesson.on', { pattern: t(`pattern.${pattern}`) });
  return Object.assign(
    link(label, () => router.go(`#lesson=${pattern}`, 'afresh')),
    { title },
  );
}

export class Pager {
  #board;
  #dock;
  #router;
  #isPicking = false;
  #end;
  /** @type {{ pages: Page[], at: number }[]} The advice itself, and then each detour. */
  #trail;
  /** Aborts when the page is turned. */
  #page = new AbortController();
  #life = new AbortController();

  /**
   * @param {Pick<import('../app.js').App, 'board' | 'dock' | 'router'>} where
   * @param {Page[]} pages
   * @param {{ run: () => void, onward?: [label: string, run: () => void] }} end what ends it, and what may follow instead
   */
  constructor({ board, dock, router }, pages, end) {
    this.#board = board;
    this.#dock = dock;
    this.#router = router;
    this.#end = end;
    this.#trail = [{ pages, at: 0 }];
    dock.uncoverBoard();
    noteOpened(end.run, this.#life.signal);
    this.#show();
  }

  get #leg() {
    return this.#trail[this.#trail.length - 1];
  }

  /** On the last page it goes on only if something follows, so that a key held down closes nothing. */
  next() {
    if (this.#leg.at + 1 < this.#leg.pages.length) this.#turn(1);
    else if (this.#trail.length > 1) this.#endDetour();
    else this.#end.onward?.[1]();
  }

  /** The cells that the page on show has ticked. */
  get ticked() {
    return [...this.#leg.pages[this.#leg.at].marks].flatMap(([cell, mark]) => (mark === 'safe' ? cell : []));
  }

  close() {
    this.#life.abort();
    this.#page.abort();
    setLayer(this.#board, 'hint', null);
  }

  /** @param {number} by */
  #turn(by) {
    this.#leg.at += by;
    if (this.#leg.at < 0) this.#endDetour();
    else this.#show();
  }

  #backOut() {
    if (this.#isPicking) this.#show();
    else this.#endDetour();
  }

  #endDetour() {
    this.#trail.pop();
    this.#show();
  }

  #show() {
    const { pages, at } = this.#leg;
    const [page, following, isDetour] = [pages[at], pages.at(at + 1), this.#trail.length > 1];
    const last = isDetour ? t('why.return') : (this.#end.onward?.[0] ?? t('done'));
    const goOn = following || isDetour || this.#end.onward ? () => this.next() : this.#end.run;
    const forward = button(following ? (following.ask ?? t('next')) : last, goOn, 'primary');
    forward.id = 'page-forward';
    // It keeps its room on the first page too, so that the other button stays where it is.
    const back = iconButton('left', t('back'), () => (at > 0 || isDetour) && this.#turn(-1));
    setUsable(back, at > 0 || isDetour);
    const movesFocus = this.#dock.hasFocus || (this.#isPicking && this.#board.input === 'keys');
    const wasOnBack = document.activeElement?.ariaLabel === t('back');
    this.#present(page, [back, forward], () => this.#show());
    if (movesFocus && !wasOnBack) forward.focus();
  }

  /** @type {(page: Page, buttons: HTMLElement[], again: () => void, isPicking?: boolean) => void} */
  #present(page, buttons, again, isPicking = false) {
    const [board, { marks }] = [this.#board, page];
    const text = typeof page.text === 'string' ? page.text : page.text();
    this.#page.abort();
    this.#page = new AbortController();
    this.#isPicking = isPicking;
    this.#dock.say(
      el('p', { id: 'page-words' }, text),
      ...(isPicking ? [] : this.#whyLink(page)),
      ...this.#lessonLink(page),
    );
    this.#dock.offer(...buttons);
    this.#dock.uncoverBoard();
    setLayer(board, 'hint', { marks, isProof: true });
    // Conclusions come last in a page's marks, and matter most.
    const chief = [...marks].slice(-CHIEF_MARKS);
    const showUp = () => chief.length > 0 && board.showUp(chief.map(([cell]) => cell));
    showUp();
    board.on('covered', showUp, this.#page.signal);
    board.on('reframed', again, this.#page.signal);
    if (isPicking || this.#trail.length > 1) noteOpened(() => this.#backOut(), this.#page.signal);
    readOut(board, text, marks);
  }

  /** @param {Page} page */
  #whyLink({ marks }) {
    const board = this.#board;
    const premises = new Map([...marks].filter(([, mark]) => mark.startsWith('known-')));
    const cells = [...premises.keys()];
    if (cells.length === 0) return [];
    const onclick = () => (cells.length === 1 ? this.#explain(cells[0]) : this.#pickFrom(premises));
    const why = Object.assign(link('', onclick), { id: 'page-why' });
    function label() {
      const isRightFlag = (/** @type {number} */ cell) =>
        board.source.state.tiles[cell] === Tile.Flag && premises.get(cell) === 'known-mine';
      why.textContent = t(cells.every(isRightFlag) ? 'why.flags' : 'why.cells', { n: cells.length });
    }
    board.on('changed', label, this.#page.signal);
    label();
    return [' ', why];
  }

  /** @param {Page} page */
  #lessonLink({ pattern }) {
    return pattern && this.#dock.name !== 'exercise' ? [' ', lessonLink(this.#router, pattern)] : [];
  }

  /** @param {Page['marks']} marks */
  #pickFrom(marks) {
    const board = this.#board;
    const cancel = button(t('cancel'), () => this.#show());
    this.#present({ text: t('why.pick'), marks }, [cancel], () => this.#pickFrom(marks), true);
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
