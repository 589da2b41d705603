/** The board on the screen: one scene, shown through a camera on a canvas and in a grid for screen readers. */
import { Emitter } from '../emitter.js';
import { isOpened } from '../engine/tiles.js';
import { byId } from '../ui/dom.js';
import { Camera } from './camera.js';
import { Grid } from './grid.js';
import { Renderer } from './renderer.js';

/**
 * @typedef {object} Scene Something to show and click on: the player's game, a replay, a position.
 * @property {import('../engine/core.js').Game} game
 * @property {{ width: number, height: number, minesLeft: number, tiles: Uint8Array }} state
 * @property {(click: import('../engine/core.js').Click) => void} play
 * @property {() => string} position as `.mine` text
 * @property {() => number} timeMs
 * @property {() => unknown} [hint] what the hint button does here
 */

/** The grid catches up with a pan or zoom once that has rested this long. */
const SETTLE_MS = 120;

/** @typedef {{ changed: [], viewed: [] }} Events */

/** @extends {Emitter<Events>} */
export class Board extends Emitter {
  element = byId('board');
  camera = new Camera();
  #canvas = /** @type {HTMLCanvasElement} */ (byId('canvas'));
  renderer = new Renderer(this.#canvas, this.camera);
  grid = new Grid(byId('grid'), this.camera, this.renderer);
  flagMode = false;
  /** @type {number | null} The cell under the mouse, while the mouse was used more lately than the cursor. */
  pointed = null;
  #windowSize = '';
  #shape = '';
  #settling = 0;

  /** @param {Scene} scene */
  constructor(scene) {
    super();
    this.scene = scene;
    this.#measure();
    this.show(scene);
    const observer = new ResizeObserver(([entry]) => this.#resized(entry));
    try {
      observer.observe(this.#canvas, { box: 'device-pixel-content-box' });
    } catch {
      observer.observe(this.#canvas);
    }
    this.#watchRatio();
  }

  /** What the player used last: `pointer` hides the cursor's ring, and `keys` shows it. */
  get input() {
    return this.element.dataset.input;
  }

  set input(kind) {
    if (kind !== this.input) this.element.dataset.input = kind;
  }

  /** @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    this.renderer.setOverlay({ marks: new Map(), odds: null, trail: [] });
    this.renderer.setTiles(scene.state.tiles, null);
    this.#frame();
    this.grid.relabel();
    this.emit('changed');
  }

  /**
   * Shows what the scene has become.
   * @param {number | null} origin where the change spreads from, or null for no animation
   */
  refresh(origin) {
    const [before, { tiles }] = [this.renderer.tiles, this.scene.state];
    this.renderer.setTiles(tiles, origin);
    this.grid.relabel((cell) => tiles[cell] !== before[cell]);
    this.emit('changed');
  }

  /** @param {Partial<import('./renderer.js').Overlay>} changes */
  overlay(changes) {
    const before = { ...this.renderer.overlay };
    this.renderer.setOverlay(changes);
    const { marks, odds } = this.renderer.overlay;
    this.grid.relabel((cell) => odds !== before.odds || marks.get(cell) !== before.marks.get(cell));
  }

  /**
   * What a tap, a key or a screen reader's click does.
   * @param {number} cell
   * @param {boolean} flags whether it marks a covered cell rather than opens it
   */
  activate(cell, flags) {
    const covered = flags ? 'flag' : 'reveal';
    this.scene.play({ action: isOpened(this.scene.state.tiles[cell]) ? 'chord' : covered, cell });
  }

  /**
   * An event's place in the view.
   * @param {{ clientX: number, clientY: number }} event
   */
  locate({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /**
   * Moves the camera, and has everything else follow.
   * @template Result
   * @param {(camera: Camera) => Result} move
   */
  look(move) {
    const result = move(this.camera);
    this.renderer.request();
    this.grid.align();
    clearTimeout(this.#settling);
    this.#settling = window.setTimeout(() => this.grid.follow(), SETTLE_MS);
    this.emit('viewed');
    return result;
  }

  /**
   * Puts the keyboard's cursor on a cell and brings it into view.
   * @param {number} cell
   */
  moveCursor(cell) {
    this.grid.cursor = cell;
    this.look((camera) => camera.bringIntoView(cell));
    this.grid.follow();
  }

  /**
   * Makes cells legible and brings them into view; the last has priority.
   * @param {number[]} cells
   */
  showUp(cells) {
    // A panel that has only just opened has taken room that the camera does not know of yet.
    this.#measure();
    this.look((camera) => {
      camera.borrow();
      for (const cell of cells) camera.bringIntoView(cell);
    });
    this.grid.follow();
  }

  #frame() {
    const { camera, grid } = this;
    this.#windowSize = `${innerWidth}x${innerHeight}`;
    camera.frame(this.scene.state, innerWidth, innerHeight);
    const shape = `${camera.width}x${camera.height}`;
    if (!this.#shape.startsWith(`${shape} `)) {
      grid.cursor = Math.floor(camera.height / 2) * camera.width + Math.floor(camera.width / 2);
      this.pointed = null;
    }
    if (this.#shape === `${shape} ${camera.turned}`) {
      grid.follow();
    } else {
      this.#shape = `${shape} ${camera.turned}`;
      this.renderer.restyle();
      grid.rebuild();
    }
    this.emit('viewed');
  }

  /** @param {ResizeObserverEntry} [entry] */
  #measure(entry) {
    const { width, height } = this.#canvas.getBoundingClientRect();
    const ratio = devicePixelRatio;
    const exact = entry?.devicePixelContentBoxSize?.[0];
    /** @type {(css: number, reported?: number) => number} Device emulation reports the real screen's pixels. */
    const pixels = (css, reported = 0) =>
      Math.max(1, Math.abs(reported - css * ratio) < 2 ? reported : Math.round(css * ratio));
    this.camera.resize(pixels(width, exact?.inlineSize), pixels(height, exact?.blockSize), ratio);
  }

  /** @param {ResizeObserverEntry} [entry] */
  #resized(entry) {
    this.#measure(entry);
    if (this.#windowSize !== `${innerWidth}x${innerHeight}`) this.#frame();
    this.grid.follow();
    // Resizing clears a canvas, and waiting for the next frame would show that.
    this.renderer.draw();
    this.emit('viewed');
  }

  #watchRatio() {
    const changed = () => {
      this.#resized();
      this.#watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
  }
}
