/** Paints the canvas: only what changed, at most once a frame, and nothing while idle. */

import { isOpened, Tile } from '../engine/core.js';
import { percent, wholePercent } from '../language.js';
import { wantsLessMotion } from '../ui/device.js';
import { EFFECTS, waveDelay } from './effects.js';
import { drawOverview } from './overview.js';
import { PALETTES } from './palettes.js';
import { markSprite, numberSprite, Sprite, SpriteSet } from './sprites.js';

/** @typedef {import('./layers.js').Overlay} Overlay */

/** Past this many cells in view, a wave would cost more frames than it is worth. */
const MAX_ANIMATED = 1500;
/** The cell that was clicked must look changed in the very next frame. */
const HEAD_START_MS = 50;
/** Cells of more device pixels than this are so few that painting them all beats copying the canvas onto itself. */
const LARGEST_SLID = 36;
const WAVE_MS = { open: 380, mines: 900, win: 700 };

export class Renderer {
  /** @type {Uint8Array} */
  tiles = new Uint8Array(1);
  /** @type {Overlay} */
  overlay = { marks: new Map(), odds: null, sharedOdds: null, numbers: null, trail: [] };
  #camera;
  #context;
  #palette = PALETTES.light;
  #flagMode = false;
  /** @type {SpriteSet | null} */
  #sprites = null;
  /** @type {HTMLCanvasElement | null} */
  #overview = null;
  /** @type {Map<number, number>} Cells under the pointer, and the sprites that stand in for them. */
  #touched = new Map();
  /** @type {Map<number, import('./effects.js').Effect>} */
  #effects = new Map();
  /** @type {Set<number>} */
  #dirty = new Set();
  /** @type {{ size: number, left: number, top: number } | null} The view now on the canvas; null if stale. */
  #drawn = null;
  #frame = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import('./camera.js').Camera} camera
   */
  constructor(canvas, camera) {
    this.#camera = camera;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    // Safari loses canvases without an event, but only while the page is hidden.
    canvas.addEventListener('contextrestored', () => this.restyle());
    document.addEventListener('visibilitychange', () => document.hidden || this.restyle());
  }

  get palette() {
    return this.#palette;
  }

  /** Throws away all that was drawn ahead, and paints anew. */
  restyle(palette = this.#palette, flagMode = this.#flagMode) {
    this.#palette = palette;
    this.#flagMode = flagMode;
    this.#sprites?.release();
    this.#sprites = this.#overview = this.#drawn = null;
    this.request();
  }

  /**
   * @param {Uint8Array} tiles
   * @param {number | null} origin where the change spreads from; null for a new board
   */
  setTiles(tiles, origin) {
    const before = this.tiles;
    this.tiles = tiles;
    this.#overview = null;
    const camera = this.#camera;
    if (origin === null || !camera.detailed || this.#drawn?.left !== camera.left || this.#drawn.top !== camera.top) {
      this.#effects.clear();
      this.#drawn = null;
    }
    if (origin !== null && camera.detailed) {
      /** @type {number[]} */
      const changed = [];
      camera.forEachCell(camera.span(), (cell) => tiles[cell] !== before[cell] && changed.push(cell));
      for (const cell of changed) {
        this.#dirty.add(cell);
        this.#effects.delete(cell);
        if (changed.length > MAX_ANIMATED || isOpened(before[cell]) || tiles[cell] === Tile.Covered) continue;
        const delay = waveDelay(cell, origin, camera.width, isOpened(tiles[cell]) ? WAVE_MS.open : WAVE_MS.mines);
        this.#animate(cell, tiles[cell] === Tile.Flag ? 'plant' : 'uncover', delay - HEAD_START_MS, before[cell]);
      }
    }
    this.request();
  }

  /** @param {Overlay} overlay */
  setOverlay(overlay) {
    const before = this.overlay;
    for (const cell of [...before.marks.keys(), ...overlay.marks.keys()]) this.#dirty.add(cell);
    const hasOtherOdds = before.odds !== overlay.odds || before.sharedOdds !== overlay.sharedOdds;
    if (before.trail.length > 0 || overlay.trail.length > 0 || hasOtherOdds) this.#drawn = null;
    if (overlay.numbers !== before.numbers) this.#noteNumbers(before.numbers, overlay.numbers);
    this.overlay = overlay;
    this.request();
  }

  /** @type {(before: Overlay['numbers'], after: Overlay['numbers']) => void} */
  #noteNumbers(before, after) {
    if (!before || !after) this.#drawn = null;
    else for (let cell = 0; cell < after.length; cell++) if (after[cell] !== before[cell]) this.#dirty.add(cell);
  }

  /**
   * @param {Iterable<number>} pressed
   * @param {number | null} [hovered]
   */
  setTouched(pressed, hovered = null) {
    const touched = new Map(hovered === null ? [] : [[hovered, Sprite.hovered]]);
    for (const cell of pressed) touched.set(cell, Sprite.pressed);
    for (const cell of [...touched.keys(), ...this.#touched.keys()]) {
      if (touched.get(cell) !== this.#touched.get(cell)) this.#dirty.add(cell);
    }
    this.#touched = touched;
    if (this.#dirty.size > 0) this.request();
  }

  /** @param {number} cell */
  shake(cell) {
    if (!this.#effects.has(cell)) this.#animate(cell, 'shake', 0);
  }

  /** @param {number} origin */
  cheer(origin) {
    const camera = this.#camera;
    const span = camera.span();
    if ((span.right - span.left) * (span.bottom - span.top) > MAX_ANIMATED) return;
    camera.forEachCell(span, (cell) => {
      if (!this.#effects.has(cell)) this.#animate(cell, 'cheer', waveDelay(cell, origin, camera.width, WAVE_MS.win));
    });
  }

  /** @type {(cell: number, kind: keyof typeof EFFECTS, delay: number, before?: number) => void} */
  #animate(cell, kind, delay, before = Tile.Covered) {
    if (wantsLessMotion()) return;
    this.#effects.set(cell, { kind, start: performance.now() + delay, before });
    this.request();
  }

  /** @param {number} sprite is painted now, and not in the frame that first needs it */
  prepare(sprite) {
    this.#sprites?.picture(sprite);
  }

  request() {
    this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { viewWidth, viewHeight, cellSize: size, left, top } = this.#camera;
    const { canvas } = this.#context;
    if (canvas.width !== viewWidth || canvas.height !== viewHeight) {
      Object.assign(canvas, { width: viewWidth, height: viewHeight });
      this.#drawn = null;
    }
    const now = performance.now();
    for (const [cell, { kind, start }] of this.#effects) {
      if (now >= start) this.#dirty.add(cell);
      if (now >= start + EFFECTS[kind].ms) this.#effects.delete(cell);
    }
    const hasPanned = this.#drawn?.left !== left || this.#drawn.top !== top;
    if (this.#drawn?.size !== size || this.overlay.trail.length > 0 || (hasPanned && size > LARGEST_SLID)) {
      this.#paintRegion(0, 0, viewWidth, viewHeight, now);
      this.#paintTrail();
    } else {
      this.#scroll(left - this.#drawn.left, top - this.#drawn.top, now);
      if (this.#camera.detailed) for (const cell of this.#dirty) this.#paintCell(cell, now);
    }
    this.#dirty.clear();
    this.#drawn = { size, left, top };
    if (this.#effects.size > 0) this.request();
  }

  /**
   * Slides the picture and paints the strips that come into view, so that small cells pan no slower than large ones.
   * @type {(dx: number, dy: number, now: number) => void}
   */
  #scroll(dx, dy, now) {
    if (dx === 0 && dy === 0) return;
    const context = this.#context;
    const { width, height } = context.canvas;
    context.globalCompositeOperation = 'copy';
    context.drawImage(context.canvas, dx, dy);
    context.globalCompositeOperation = 'source-over';
    if (dx !== 0)
      this.#paintRegion(dx > 0 ? 0 : Math.max(0, width + dx), 0, Math.min(width, Math.abs(dx)), height, now);
    if (dy !== 0)
      this.#paintRegion(0, dy > 0 ? 0 : Math.max(0, height + dy), width, Math.min(height, Math.abs(dy)), now);
  }

  /** @type {(x: number, y: number, width: number, height: number, now: number) => void} */
  #paintRegion(x, y, width, height, now) {
    const [context, camera] = [this.#context, this.#camera];
    const { left, top, cellSize, columns, rows } = camera;
    const rim = Math.round(Math.min(cellSize * 0.16, camera.margin));
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.clearRect(x, y, width, height);
    context.fillStyle = this.#palette.plate;
    context.beginPath();
    const radius = this.#palette.style === 'round' ? rim * 1.8 : 0;
    context.roundRect(left - rim, top - rim, columns * cellSize + 2 * rim, rows * cellSize + 2 * rim, radius);
    context.fill();
    if (this.#palette.style === 'bevel') this.#paintBevel(rim);
    if (camera.detailed) {
      camera.forEachCell(camera.span(x, y, width, height), (cell) => this.#paintCell(cell, now));
    } else {
      this.#overview ??= drawOverview(this.tiles, camera, this.#palette);
      context.imageSmoothingEnabled = cellSize < 1;
      context.drawImage(this.#overview, left, top, columns * cellSize, rows * cellSize);
    }
    context.restore();
  }

  /** @param {number} rim The board lies sunk, so the light falls on its lower and right edges. */
  #paintBevel(rim) {
    const { left, top, cellSize, columns, rows } = this.#camera;
    const [right, bottom] = [left + columns * cellSize, top + rows * cellSize];
    const outside = `M${right + rim} ${top - rim}V${bottom + rim}H${left - rim}`;
    this.#context.fillStyle = this.#palette.highlight;
    this.#context.fill(new Path2D(`${outside}L${left} ${bottom}H${right}V${top}Z`));
  }

  /** @type {(cell: number, now: number) => void} */
  #paintCell(cell, now) {
    const [context, camera, tile] = [this.#context, this.#camera, this.tiles[cell]];
    if (tile === undefined) return;
    const size = camera.cellSize;
    if (this.#sprites?.size !== size) {
      this.#sprites?.release();
      this.#sprites = new SpriteSet(this.#palette, size, this.#flagMode);
    }
    const sprites = this.#sprites;
    const [column, row] = camera.placeOf(cell);
    const [x, y] = [camera.left + column * size, camera.top + row * size];
    const effect = this.#effects.get(cell);
    if (effect) {
      this.#paintEffect(effect, tile, x, y, now);
    } else {
      const standIn = tile === Tile.Covered ? this.#touched.get(cell) : undefined;
      sprites.draw(context, standIn ?? numberSprite(tile, this.overlay.numbers?.[cell]), x, y);
    }
    const mark = this.overlay.marks.get(cell);
    if (mark) sprites.draw(context, markSprite(mark, tile === Tile.Flag), x, y);
    else if (this.overlay.odds && !isOpened(tile)) this.#paintOdds(this.overlay.odds[cell], tile, x, y);
  }

  /** @type {(effect: import('./effects.js').Effect, tile: number, x: number, y: number, now: number) => void} */
  #paintEffect({ kind, start, before }, tile, x, y, now) {
    const context = this.#context;
    const size = this.#camera.cellSize;
    /** @type {import('./effects.js').Stamp} */
    const stamp = (sprite, { alpha = 1, scale = 1, dx = 0, dy = 0 } = {}) => {
      context.save();
      if (dx || dy) {
        context.beginPath();
        context.rect(x, y, size, size);
        context.clip();
      }
      context.globalAlpha = alpha;
      this.#sprites?.draw(context, sprite, x + dx * size, y + dy * size, scale);
      context.restore();
    };
    EFFECTS[kind].paint(stamp, Math.max(0, now - start) / EFFECTS[kind].ms, tile, before);
  }

  /** @type {(chance: number, tile: number, x: number, y: number) => void} */
  #paintOdds(chance, tile, x, y) {
    const context = this.#context;
    const size = this.#camera.cellSize;
    const isFlag = tile === Tile.Flag || tile === Tile.WrongFlag;
    if (Number.isNaN(chance) || tile === Tile.Exploded || (chance === 1 && isFlag)) return;
    if (chance === 0 || chance === 1) {
      if (tile !== Tile.WrongFlag) this.#sprites?.draw(context, markSprite(chance ? 'mine' : 'safe', isFlag), x, y);
      return;
    }
    // What else a loss has laid bare is covered again, as it was when the odds held.
    this.#sprites?.draw(context, Tile.Covered, x, y);
    if (chance === this.overlay.sharedOdds && !isFlag) return;
    if (isFlag) this.#sprites?.draw(context, Sprite.flag, x, y - size * 0.25, 0.5);
    context.fillStyle = this.#palette.ink;
    // Where there is room, a percent sign keeps odds from being taken for a clue.
    const isRoomy = size >= 34 * this.#camera.ratio;
    context.font = `700 ${Math.round(size * (isRoomy ? 0.32 : 0.48))}px system-ui, sans-serif`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillText(
      (isRoomy ? percent : wholePercent)(chance),
      x + size / 2,
      y + size * (isFlag ? 0.66 : 0.5),
      size * 0.8,
    );
  }

  #paintTrail() {
    const [context, camera] = [this.#context, this.#camera];
    const points = this.overlay.trail.map(([x, y]) => {
      const [column, row] = camera.turn(x - 0.5, y - 0.5);
      return [camera.left + (column + 0.5) * camera.cellSize, camera.top + (row + 0.5) * camera.cellSize];
    });
    if (points.length === 0) return;
    const line = new Path2D(`M${points.join('L')}`);
    const tip = new Path2D(`M${points.at(-1)}h.1`);
    context.lineCap = context.lineJoin = 'round';
    // A light casing keeps the dark line visible on any tile.
    for (const [path, width, colour] of /** @type {const} */ ([
      [line, 4.5, '#fff'],
      [tip, 15, '#fff'],
      [line, 2, '#c2185b'],
      [tip, 11, '#c2185b'],
    ])) {
      Object.assign(context, { lineWidth: width * camera.ratio, strokeStyle: colour }).stroke(path);
    }
  }
}
