/**
 * Steps through pages of advice, lighting each one's cells on the board and reading it out with their places.
 * The player can ask why of any cell that a page leans on, which makes a detour through that cell's own proof.
 */
import { diagramOn } from '../board/diagram.js';
import { setLayer } from '../board/layers.js';
import { showRulers } from '../board/rulers.js';
import { isOpened, Tile } from '../engine/core.js';
import { runJob } from '../engine/jobs.js';
import { button, el, iconButton, link, setUsable } from '../widgets/dom.js';
import { wordsWith } from '../words/parts.js';
import { diagramOf, notesOf, withLetters } from './figure.js';
import { readOut } from './narration.js';
import { explanationPages } from './pages.js';
import { textOf } from './proof-sentences.js';
import { listSteps } from './step-list.js';

const wordsOn = wordsWith('hints', 'play');

/**
 * @typedef {import('./pages.js').Page} Page
 * @typedef {{ go: (address: string, handoff: 'afresh') => unknown }} Router
 * @typedef {object} Where advice is given.
 * @property {import('../board/board.js').Board} board
 * @property {import('../widgets/dock.js').Dock} dock
 * @property {Router} [router] leads to the lessons, where there are any
 */

/** So many of a page's marks are brought into view. */
const CHIEF_MARKS = 8;

/** @type {(where: Where & { router: Router }, pattern: string, label?: string) => HTMLElement} */
export function lessonLink({ board, router }, pattern, label) {
  const { t } = wordsOn(board);
  const title = t('lesson.on', { pattern: t(`pattern.${pattern}`) });
  return Object.assign(
    link(label ?? t('lesson'), () => router.go(`#lesson=${pattern}`, 'afresh')),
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
  #drawDiagram;
  #explain;
  /** @type {{ proof?: import('./pages.js').Proof, light?: (page: Page) => void, life: AbortController }} */
  #list = { life: new AbortController() };

  /**
   * @param {Where} where
   * @param {Page[]} pages
   * @param {{ run: () => void, onward?: [label: string, run: () => void], aside?: [label: string, run: () => unknown] }} end
   * what ends it, what may follow instead, and what else may be done with a proof
   */
  constructor({ board, dock, router }, pages, end) {
    this.#board = board;
    this.#dock = dock;
    this.#router = router;
    this.#end = end;
    this.#trail = [{ pages, at: 0 }];
    this.#drawDiagram = diagramOn(board, this.#life.signal);
    this.#explain = board.host.guarded((/** @type {number} */ cell) => this.#makeDetour(cell));
    showRulers(board, this.#life.signal);
    dock.uncoverBoard();
    board.host.opened.note(end.run, this.#life.signal);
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
    this.#list.life.abort();
    setLayer(this.#board, 'hint', null);
  }

  /** @param {number} by */
  #turn(by) {
    this.#leg.at += by;
    if (this.#leg.at < 0) this.#endDetour();
    else this.#show();
  }

  /** @type {(pages: Page[], at: number) => void} */
  #jump(pages, at) {
    Object.assign(this.#leg, { pages, at });
    this.#show();
  }

  /** @param {Page} page */
  #showList(page) {
    const { proof } = page;
    if (proof !== this.#list.proof) {
      this.#list.life.abort();
      const life = new AbortController();
      const choose = (/** @type {Page} */ step) => this.#jump(this.#leg.pages, this.#leg.pages.indexOf(step));
      const light = proof && listSteps({ board: this.#board, dock: this.#dock }, proof, { choose, until: life.signal });
      this.#list = { proof, light, life };
    }
    this.#list.light?.(page);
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
    const [{ t }, { activeElement }] = [wordsOn(this.#board), this.#board.host.root];
    const { pages, at } = this.#leg;
    const [page, following, isDetour] = [pages[at], pages.at(at + 1), this.#trail.length > 1];
    const last = isDetour ? t('why.return') : (this.#end.onward?.[0] ?? t('done'));
    const goOn = following || isDetour || this.#end.onward ? () => this.next() : this.#end.run;
    const forward = button(following ? (following.ask ?? t('next')) : last, goOn, 'primary');
    forward.id = 'page-forward';
    // It keeps its room on the first page too, so that the other button stays where it is.
    const back = iconButton('left', t('back'), () => (at > 0 || isDetour) && this.#turn(-1));
    setUsable(back, at > 0 || isDetour);
    const isInList = Boolean(activeElement?.closest('[data-beside] .proof'));
    const movesFocus = (this.#dock.hasFocus && !isInList) || (this.#isPicking && this.#board.input === 'keys');
    const wasOnBack = activeElement?.ariaLabel === t('back');
    this.#present(page, [back, forward], () => this.#show());
    if (movesFocus && !wasOnBack) forward.focus();
  }

  /** @type {(page: Page, buttons: HTMLElement[], again: () => void, isPicking?: boolean) => void} */
  #present(page, buttons, again, isPicking = false) {
    const [board, dock, router, { marks }] = [this.#board, this.#dock, this.#router, page];
    const { t, paragraph } = wordsOn(board);
    const text = textOf(page.text, board.namePlace);
    const { proof, fork } = page;
    const step = proof ? proof.steps.indexOf(page) + 1 : 0;
    this.#page.abort();
    this.#page = new AbortController();
    this.#isPicking = isPicking;
    const links = [
      fork &&
        Object.assign(
          link(fork[0], () => this.#jump(fork[1], 1)),
          { id: 'page-fork' },
        ),
      !isPicking && this.#whyLink(page),
      page.pattern && router && dock.name !== 'exercise' && lessonLink({ board, dock, router }, page.pattern),
      this.#end.aside && link(...this.#end.aside),
    ].filter(Boolean);
    dock.say(
      step > 0 &&
        el('span', { class: 'quiet step-count' }, t('steps.at', { n: step, of: Number(proof?.steps.length) })),
      el('p', { id: 'page-words' }, ...withLetters(text)),
      ...links.flatMap((one, at) => [at === 0 ? ' ' : '· ', one]),
    );
    dock.offer(...buttons);
    dock.uncoverBoard();
    this.#showList(page);
    const diagram = diagramOf(board, page);
    setLayer(board, 'hint', { marks, notes: notesOf(board, diagram), isProof: true });
    this.#drawDiagram(diagram);
    // Conclusions come last in a page's marks, and matter most.
    const chief = [...(page.groups ?? []).flatMap(({ cells }) => [...cells]), ...marks.keys()].slice(-CHIEF_MARKS);
    const showUp = () => chief.length > 0 && board.showUp(chief);
    showUp();
    board.on('covered', showUp, this.#page.signal);
    board.on('reframed', again, this.#page.signal);
    if (isPicking || this.#trail.length > 1) board.host.opened.note(() => this.#backOut(), this.#page.signal);
    const where = [step > 0 && t('steps.said', { n: step }), page.depth && t('steps.supposing', { n: page.depth })];
    readOut(board, paragraph(...where, text), page);
  }

  /** @param {Page} page */
  #whyLink({ marks }) {
    const board = this.#board;
    const { t } = wordsOn(board);
    const premises = new Map([...marks].filter(([, mark]) => mark.startsWith('known-')));
    const cells = [...premises.keys()];
    if (cells.length === 0) return null;
    const onclick = () => (cells.length === 1 ? this.#explain(cells[0]) : this.#pickFrom(premises));
    const why = Object.assign(link('', onclick), { id: 'page-why' });
    function label() {
      const isRightFlag = (/** @type {number} */ cell) =>
        board.source.state.tiles[cell] === Tile.Flag && premises.get(cell) === 'known-mine';
      why.textContent = t(cells.every(isRightFlag) ? 'why.flags' : 'why.cells', { n: cells.length });
    }
    board.on('changed', label, this.#page.signal);
    label();
    return why;
  }

  /** @param {Page['marks']} marks */
  #pickFrom(marks) {
    const board = this.#board;
    const { t } = wordsOn(board);
    const cancel = button(t('cancel'), () => this.#show());
    this.#present({ text: t('why.pick'), marks }, [cancel], () => this.#pickFrom(marks), true);
    board.pick(
      (cell) => (isOpened(board.source.state.tiles[cell]) ? board.host.nudge(t('why.pick')) : this.#explain(cell)),
      this.#page.signal,
    );
    board.moveCursor([...marks.keys()][0]);
    board.grid.focus();
  }

  /** @param {number} cell */
  async #makeDetour(cell) {
    const { signal } = this.#page;
    const explanation = await this.#board.source.consult((position) => runJob('explain', [position, cell], { signal }));
    signal.throwIfAborted();
    this.#trail.push({ pages: explanationPages(this.#board, explanation), at: 0 });
    this.#show();
  }
}
