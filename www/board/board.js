/** A board on the screen: one source, shown through a camera on a canvas and in a grid for screen readers. */
import { Emitter } from '../emitter.js';
import { Game, isOpened } from '../engine/core.js';
import { el } from '../widgets/dom.js';
import { Camera } from './camera.js';
import { sizeOf, watchSize } from './canvas-size.js';
import { GEOMETRIES } from './geometry.js';
import { Grid } from './grid.js';
import { listenToKeys } from './keyboard.js';
import { listenToMouse } from './mouse.js';
import { Renderer } from './renderer.js';
import { listenToTouch } from './touch.js';
import { listenToWheel } from './wheel.js';

/** @typedef {import('./source.js').Source} Source */

/** The grid catches up with a pan or zoom once that has rested this long. */
const SETTLE_MS = 120;

/** @type {(camera: Camera) => Source} All covered, and with nothing on offer. */
function blankSource({ width, height, shape }) {
  const model = Game.fromMines(width, height, [], shape);
  const state = model.state();
  return {
    model,
    state,
    caption: { level: model.options() },
    clock: { ms: 0 },
    offers: {},
    consult: (ask) => ask(model.position()),
  };
}

/**
 * @typedef {object} Events
 * @property {[]} shown Another source, or another game.
 * @property {[]} changed Follows `shown`, and every move.
 * @property {[]} ticked Only the source's clock has changed.
 * @property {[]} viewed The camera may have moved.
 * @property {[]} reframed The room is another, as after a rotation.
 * @property {[]} covered More or less of the board's foot may be hidden.
 * @property {[]} flagMode
 * @property {[]} grabbed A press of the mouse has become a drag.
 * @property {[failure?: unknown]} shaped The source's shape is there, or could not be fetched.
 */

/** @extends {Emitter<Events>} */
export class Board extends Emitter {
  camera = new Camera();
  #canvas = el('canvas');
  renderer = new Renderer(this.#canvas, this.camera);
  #blank = blankSource(this.camera);
  source = this.#blank;
  /** Resolves once the source's shape has arrived, or has failed to. */
  arrival = Promise.resolve();
  /** @type {{ clientX: number, clientY: number } | null} The mouse, unless the keyboard was used since. */
  pointer = null;
  /** @type {((cell: number) => void) | null} */
  #brush = null;
  /** @type {((cell: number) => void) | null} */
  #picker = null;
  /** @type {{ left: number, top: number, cursor: number } | null} The view before the coach moved it; null once the player moves it. */
  #lent = null;
  #wantsFlagMode = false;
  #flagMode = false;
  /** The host's room when the board was last framed. */
  #room = '';
  /** The size, shape and turn that the grid was built for. */
  #dimensions = '';
  /** The canvas's top left corner in the window. */
  #corner = [0, 0];
  /** Where the cells lay in the window when that was last noted for the gate. */
  #placement = '';
  #settleTimer = 0;

  /**
   * @param {HTMLElement} element is filled, and must have a size of its own
   * @param {import('./host.js').Host} host
   */
  constructor(element, host) {
    super();
    this.element = element;
    this.host = host;
    this.words = host.words;
    this.grid = new Grid(this);
    element.toggleAttribute('data-board', true);
    element.append(this.#canvas, this.grid.element);
    /** Plays a key that was pressed outside the board. */
    this.pressKey = listenToKeys(this);
    for (const attach of [listenToMouse, listenToTouch, listenToWheel]) attach(this);
    host.words.on('translated', () => {
      this.grid.translate();
      this.renderer.restyle();
    });
    // Safari loses canvases without an event, but only while the page is hidden.
    const page = element.ownerDocument;
    page.addEventListener('visibilitychange', () => page.hidden || this.renderer.restyle(), { signal: host.until });
    this.#measure();
    watchSize(this.#canvas, (entry) => this.#resized(entry), host.until);
    host.until?.addEventListener('abort', () => {
      // A press or a timer that is still under way must not reach a source that has been freed.
      this.source = this.#blank;
    });
  }

  /** @param {number} cell */
  namePlace = (cell) => this.words.place(this.camera.placeOf(cell));

  /** What the player used last: `pointer` hides the cursor's ring, and `keys` shows it. */
  get input() {
    return this.element.dataset.input;
  }

  set input(kind) {
    if (kind !== this.input) this.element.dataset.input = kind;
  }

  /** Whether a tap or a click flags, and a hold or a right-click opens. Every press, mark and tip goes by this. */
  get flagMode() {
    return this.#flagMode;
  }

  set flagMode(on) {
    this.#wantsFlagMode = on;
    this.#settleFlagMode();
  }

  get offersFlagMode() {
    return Boolean(this.source.offers.play) && !this.source.hasOwnBrush;
  }

  /** @param {((cell: number) => void) | null} brush While one is held, a press draws with it and plays no move. */
  holdBrush(brush) {
    this.#brush = brush;
    this.#settleFlagMode();
  }

  #settleFlagMode() {
    const isOn = this.#wantsFlagMode && this.offersFlagMode && !this.#brush;
    if (isOn === this.#flagMode) return;
    this.#flagMode = isOn;
    this.renderer.restyle(undefined, isOn);
    this.emit('flagMode');
  }

  /** The cell under the mouse, as the board now lies. */
  get pointed() {
    if (!this.pointer || !this.camera.detailed) return null;
    const { x, y } = this.locate(this.pointer);
    return this.camera.cellAt(x, y);
  }

  /** @param {Source} source */
  show(source) {
    this.source = source;
    if (source.state.moves === 0 && source !== this.#blank) this.camera.first = [0, 0];
    this.#fetchShape();
    this.renderer.setOverlay(null, null);
    this.renderer.setTiles(source.state.tiles, null);
    if (this.#frame()) this.grid.relabel();
    if (!this.#isFresh) this.host.gate.noteShift();
    this.#settleFlagMode();
    this.emit('shown');
    this.emit('changed');
    if (this.camera.overflows) this.#lookAtPlay();
  }

  /** Whether the source's shape has yet to arrive. Until it does, the board is neither seen nor played. */
  get #isWaiting() {
    return !GEOMETRIES[this.source.state.shape];
  }

  #fetchShape() {
    this.element.toggleAttribute('data-waiting', this.#isWaiting);
    if (!this.#isWaiting) return this.emit('shaped');
    const arrive = () => {
      this.#fetchShape();
      this.#frame();
      this.host.gate.noteShift();
    };
    this.arrival = this.host.load(import('./shapes/all.js')).then(arrive, (error) => this.emit('shaped', error));
  }

  /** Lets go of the source. The size stays, so that the view is as it was if the same game comes back. */
  showNothing() {
    const last = this.#blank;
    this.#blank = blankSource(this.camera);
    this.show(this.#blank);
    last.model.free();
  }

  /** A fresh board has nothing to aim at, so a speed player can restart and click at once. */
  get #isFresh() {
    return this.source.state.opened === 0;
  }

  /** Most of a large board is blank, so the view goes to the last move, or to a number that is still to be solved. */
  #lookAtPlay() {
    const { state, model } = this.source;
    const cell = state.lastCell ?? (state.opened === 0 ? undefined : model.nextUnresolved(this.grid.cursor, false));
    if (cell === undefined) return;
    if (!this.camera.shows(cell)) this.camera.centreOn(cell);
    this.moveCursor(cell);
  }

  /**
   * Shows what the source has become.
   * @param {number | null} origin where the change spreads from, or null for no animation
   */
  refresh(origin) {
    const [before, { tiles }] = [this.renderer.tiles, this.source.state];
    this.renderer.setTiles(tiles, origin);
    this.grid.relabel((cell) => tiles[cell] !== before[cell]);
    this.emit('changed');
  }

  /**
   * Every input ends here.
   * @param {import('../engine/core.js').Click} click
   */
  play(click) {
    if (this.#isWaiting) return;
    if (this.#picker) return void (click.cell !== null && this.#picker(click.cell));
    this.host.gate.noteMove();
    this.#lent = null;
    if (!this.#brush) this.source.offers.play?.(click);
    else if (click.cell !== null) this.#brush(click.cell);
  }

  /**
   * For a while, input only points at cells, and plays nothing.
   * @type {(picker: (cell: number) => void, until: AbortSignal) => void}
   */
  pick(picker, until) {
    this.#picker = picker;
    until.addEventListener('abort', () => {
      this.#picker = null;
      // The second half of a double click would play the cell that the first half picked.
      this.host.gate.noteShift();
    });
  }

  /**
   * What a tap, a key or a screen reader's click does.
   * @param {number} cell
   * @param {boolean} flags whether it marks a covered cell rather than opens it
   */
  activate(cell, flags) {
    const covered = flags ? 'flag' : 'reveal';
    this.play({ action: isOpened(this.source.state.tiles[cell]) ? 'chord' : covered, cell });
  }

  /**
   * An event's place in the view.
   * @param {{ clientX: number, clientY: number }} event
   */
  locate({ clientX, clientY }) {
    const [{ left, top, width }, { viewWidth, ratio }] = [this.element.getBoundingClientRect(), this.camera];
    // A host may have scaled it, as dialogs do while they open.
    const scale = viewWidth / ratio / width;
    return { x: (clientX - left) * scale, y: (clientY - top) * scale };
  }

  /**
   * Moves the camera at the player's wish, and has everything else follow.
   * @template Result
   * @param {(camera: Camera) => Result} move
   */
  look(move) {
    const { cellSize } = this.camera;
    const result = move(this.camera);
    this.#lent = null;
    // The player's own panning is no surprise, so the gate is not told.
    this.#notePlacement(cellSize === this.camera.cellSize);
    this.renderer.request();
    this.grid.align();
    clearTimeout(this.#settleTimer);
    this.#settleTimer = window.setTimeout(() => this.grid.follow(), SETTLE_MS);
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
    const { camera, grid } = this;
    const lent = this.#lent ?? { left: camera.left, top: camera.top, cursor: grid.cursor };
    camera.borrow();
    for (const cell of cells) camera.bringIntoView(cell);
    this.#follow();
    this.#lent = lent;
  }

  /**
   * The same for cells that belong together. Where they are too far apart for that, a board that fits stays whole.
   * @param {number[]} cells
   */
  showTogether(cells) {
    this.showUp(cells);
    if (this.camera.isBorrowed && !cells.every((cell) => this.camera.shows(cell))) this.giveBack();
  }

  /** Undoes `showUp`: its zoom and, unless the player has played or looked around since, the rest. */
  giveBack() {
    const [{ camera }, lent] = [this, this.#lent];
    if (!lent && !camera.isBorrowed) return;
    if (camera.isBorrowed) camera.fit();
    else if (lent) camera.pan((lent.left - camera.left) / camera.ratio, (lent.top - camera.top) / camera.ratio);
    if (lent) this.grid.cursor = lent.cursor;
    this.#follow();
  }

  /** @param {number} height of whatever lies over the board's foot */
  cover(height) {
    const [{ top }, lent] = [this.camera, this.#lent];
    this.camera.cover(height);
    if (this.camera.top !== top) this.#follow();
    this.#lent = lent;
    this.emit('covered');
  }

  /** @param {number | null} cellSize null fits the board to the window */
  preferCellSize(cellSize) {
    if (cellSize === this.camera.preferred) return;
    Object.assign(this.camera, { preferred: cellSize, fitted: true });
    this.#frame();
    this.renderer.request();
  }

  /** Has everything follow a move of the camera that the player did not make. */
  #follow() {
    this.#notePlacement();
    this.look(() => {});
    this.grid.follow();
  }

  /** Tells the gate if the cells no longer lie where they did. */
  #notePlacement(isExpected = false) {
    const { left, top, cellSize, columns, rows, ratio, shape } = this.camera;
    const [x, y] = this.#corner;
    const placement =
      [x + left / ratio, y + top / ratio].map(Math.round).concat(cellSize, columns, rows).join() + shape;
    if (placement !== this.#placement && !isExpected) this.host.gate.noteShift();
    this.#placement = placement;
  }

  /** Fits the source into the room. Returns whether the grid has kept its cells, whose labels may then be stale. */
  #frame() {
    const { camera, grid } = this;
    const room = this.host.room();
    this.#room = room.join();
    this.#lent = null;
    camera.frame(this.source.state, room[0], room[1]);
    const size = `${camera.width}x${camera.height}${this.#isWaiting ? '' : camera.shape}`;
    if (!this.#dimensions.startsWith(`${size} `)) {
      grid.cursor = Math.floor(camera.height / 2) * camera.width + Math.floor(camera.width / 2);
      this.pointer = null;
    }
    const hasSameDimensions = this.#dimensions === `${size} ${camera.turned}`;
    this.#dimensions = `${size} ${camera.turned}`;
    this.#notePlacement(this.#isFresh);
    // The page is fitted to the board first, or the grid's new cells would be styled twice.
    this.emit('viewed');
    if (hasSameDimensions) {
      grid.follow();
    } else {
      this.renderer.restyle();
      grid.rebuild();
    }
    return hasSameDimensions;
  }

  /** @param {ResizeObserverEntry} [entry] */
  #measure(entry) {
    const { left, top } = this.#canvas.getBoundingClientRect();
    this.#corner = [left, top];
    this.camera.resize(...sizeOf(this.#canvas, entry));
  }

  /** @param {ResizeObserverEntry} [entry] */
  #resized(entry) {
    const wasWhole = this.camera.fitted;
    this.#measure(entry);
    const isNewRoom = this.#room !== this.host.room().join();
    if (isNewRoom) this.#frame();
    this.#notePlacement(this.#isFresh);
    // A view that the player chose stays as it is.
    if (isNewRoom && (wasWhole || this.camera.preferred) && this.camera.overflows) this.#lookAtPlay();
    this.grid.follow();
    // Resizing clears a canvas, and waiting for the next frame would show that.
    this.renderer.draw();
    this.emit('viewed');
    if (isNewRoom) this.emit('reframed');
  }
}
