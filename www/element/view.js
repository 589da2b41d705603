/** An element's board, frame and dock. */
import { Board } from '../board/board.js';
import { wireFrame } from '../frame/commands.js';
import { showCounters } from '../frame/counters.js';
import { showFace } from '../frame/face.js';
import { showFlagSwitch } from '../frame/flag-switch.js';
import { themer } from '../frame/theme.js';
import { Dock } from '../widgets/dock.js';
import { el, fill, partOf } from '../widgets/dom.js';
import { whenWanted } from '../widgets/when-wanted.js';
import { fitToBoard, isCramped } from './fit.js';
import { guestHost } from './host.js';
import { markup } from './markup.js';

/**
 * @typedef {(view: View) => void} Content Shows a game, a replay or a position, until the view ends. Between two views
 * it holds only text, and nothing of the engine's.
 */

/** A panel that grows within this time of a press is taken to answer it. */
const ANSWER_MS = 3000;

export class View {
  #root;
  #fit;
  #shapeTip = el('p', { id: 'shape-tip', class: 'quiet' });

  /**
   * @param {ShadowRoot} root is filled
   * @param {import('../words/words.js').Words} words
   * @param {import('./attributes.js').Look} look
   * @param {AbortSignal} until
   */
  constructor(root, words, { theme, hasHint }, until) {
    const app = root.appendChild(markup(words, hasHint));
    const host = guestHost(root, words, hasHint, until);
    const board = new Board(partOf(root, 'board'), host);
    this.#root = root;
    this.#fit = fitToBoard(app, board);
    this.board = board;
    this.dock = new Dock(host);
    this.hasHint = hasHint;
    this.until = until;
    this.load = host.load;

    const applyTheme = host.guarded(() => setTheme(theme));
    const setTheme = themer(board, app, applyTheme);
    applyTheme();
    showCounters(board);
    showFace(board);
    this.#listenToKeys(app);
    this.#fetchTools();
    this.#keepDockInSight(app);
    board.on('shown', host.endNudge);
    this.dock.on('lostFocus', () => board.grid.focus());
    this.dock.on('ended', () => board.giveBack());
    until.addEventListener('abort', () => this.dock.close());
    host.gate.open();
  }

  /** @param {import('../board/source.js').Source} source */
  show(source) {
    this.dock.close();
    this.#fit(source.state);
    this.board.show(source);
  }

  /** @param {import('../widgets/dom.js').Child[]} children stand under the board while the dock is closed */
  say(...children) {
    fill(partOf(this.#root, 'idle'), ...children, this.#shapeTip);
  }

  /** @param {() => unknown} listener is called once, when the reader first turns to the element */
  onInterest(listener) {
    const interest = new AbortController();
    function hear() {
      interest.abort();
      listener();
    }
    for (const type of ['pointerenter', 'focusin'])
      partOf(this.#root, 'app').addEventListener(type, hear, { signal: interest.signal });
  }

  /** @type {<Type extends 'move' | 'end'>(type: Type, detail: import('../../package/element.js').MinesweeperBoardEvents[Type]['detail']) => void} */
  send(type, detail) {
    this.#root.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** @param {HTMLElement} app Only the keys that are pressed inside it are heard. */
  #listenToKeys(app) {
    const { board, dock } = this;
    const flagMode = showFlagSwitch(board, (isOn) => {
      board.flagMode = isOn;
    });
    const help = board.host.guarded(async () => (await this.load(import('./keys.js'))).listKeys(this));
    const pressKey = wireFrame(board, { flagMode, help }, () => board.grid.focus());
    app.addEventListener('keydown', (event) => {
      if (event.altKey || event.metaKey) return;
      if (event.key === 'Escape' && dock.name) {
        event.preventDefault();
        dock.escape();
      }
      if (!event.defaultPrevented) pressKey(event, /** @type {Element} */ (event.target));
      // Or it would also be a shortcut of the page's.
      if (event.defaultPrevented) event.stopPropagation();
    });
    // It must not speak up while its page is being read.
    this.onInterest(() => partOf(this.#root, 'live').setAttribute('aria-live', 'polite'));
  }

  /** @param {HTMLElement} app Under a tall board, a hint or a result would open below the window. */
  #keepDockInSight(app) {
    let pressedAt = Number.NEGATIVE_INFINITY;
    const notePress = () => {
      pressedAt = performance.now();
    };
    for (const type of ['pointerup', 'keydown']) app.addEventListener(type, notePress, true);
    const resizes = new ResizeObserver(([{ target }]) => {
      if (this.dock.name && performance.now() < pressedAt + ANSWER_MS) target.scrollIntoView({ block: 'nearest' });
    });
    resizes.observe(partOf(this.#root, 'dock'));
    this.until.addEventListener('abort', () => resizes.disconnect());
  }

  /** Those that only some boards need. */
  #fetchTools() {
    const { board, until } = this;
    const tell = (/** @type {unknown} */ error) => board.host.notify(board.words.explainError(error));
    const addZoom = async () => (await this.load(import('../frame/zoom-bar.js'))).addZoomTools(board);
    const addShape = async () => (await this.load(import('./shapes.js'))).addShapeTools(board, this.#shapeTip);
    board.on(
      'viewed',
      whenWanted(() => isCramped(board), addZoom, tell, until),
    );
    board.on(
      'viewed',
      whenWanted(() => board.camera.shape !== 'square', addShape, tell, until),
    );
    board.on('shaped', (error) => error && this.say(el('p', { class: 'bad' }, board.words.explainError(error))), until);
  }
}
