/** Paints the canvas: only what changed, at most once a frame, and nothing while idle. */

import { isOpened, Tile } from '../engine/core.js';
import { wantsLessMotion } from '../widgets/device.js';
import { EFFECTS, waveDelay } from './effects.js';
import { PALETTES } from './palettes.js';
import { SpriteSet } from './sprites.js';
import { HOVERED, PRESSED, TILES } from './tile-pictures.js';

/**
 * @typedef {import('./overlay.js').Overlay} Overlay
 * @typedef {import('./pen.js').Picture} Picture
 */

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
  /** @type {Overlay | null} */
  overlay = null;
  /** @type {typeof import('./overview.js').drawOverview | undefined} It comes with the zoom tools, which such a board needs too. */
  drawOverview;
  #camera;
  #context;
  #palette = PALETTES.light;
  #flagMode = false;
  /** @type {SpriteSet | null} */
  #sprites = null;
  /** @type {HTMLCanvasElement | null} */
  #overview = null;
  /** @type {Map<number, Picture>} Cells under the pointer, and the pictures that stand in for them. */
  #touched = new Map();
  /** @type {Map<number, import('./effects.js').Effect>} */
  #effects = new Map();
  /** @type {Set<number>} */
  #dirty = new Set();
  /** @type {{ size: number, left: number, top: number, roll: string } | null} The view now on the canvas; null if stale. */
  #drawn = null;
  #frame = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import('./camera.js').Camera} camera
   */
  constructor(canvas, camera) {
    this.#camera = camera;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    canvas.addEventListener('contextrestored', () => this.restyle());
  }

  get palette() {
    return this.#palette;
  }

  /** Drops the cached pictures, and paints anew. */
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
      /** @type {Set<number>} */
      const changed = new Set();
      const span = camera.span(camera.geometry.rim);
      camera.forEachCell(span, (cell) => tiles[cell] !== before[cell] && changed.add(cell));
      for (const cell of changed) {
        this.#dirty.add(cell);
        this.#effects.delete(cell);
        if (changed.size > MAX_ANIMATED || isOpened(before[cell]) || tiles[cell] === Tile.Covered) continue;
        const delay = waveDelay(cell, origin, camera.width, isOpened(tiles[cell]) ? WAVE_MS.open : WAVE_MS.mines);
        this.#animate(cell, tiles[cell] === Tile.Flag ? 'plant' : 'uncover', delay - HEAD_START_MS, before[cell]);
      }
    }
    this.request();
  }

  /** @type {(overlay: Overlay | null, changed: number[] | null) => void} Null cells are all. */
  setOverlay(overlay, changed) {
    this.overlay = overlay;
    if (!changed) this.#drawn = null;
    for (const cell of changed ?? []) this.#dirty.add(cell);
    this.request();
  }

  /**
   * @param {Iterable<number>} pressed
   * @param {number | null} [hovered]
   */
  setTouched(pressed, hovered = null) {
    const touched = new Map(hovered === null ? [] : [[hovered, HOVERED]]);
    for (const cell of pressed) touched.set(cell, PRESSED);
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

  /** @param {Picture} picture is painted now, and not in the frame that first needs it */
  prepare(picture) {
    this.#sprites?.spriteOf(picture);
  }

  request() {
    this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { viewWidth, viewHeight, cellSize: size, left, top, first } = this.#camera;
    const roll = first.join();
    const { canvas } = this.#context;
    if (canvas.width !== viewWidth || canvas.height !== viewHeight) {
      Object.assign(canvas, { width: viewWidth, height: viewHeight });
      this.#drawn = null;
    }
    if (this.#drawn && this.#drawn.roll !== roll) this.#drawn = this.#overview = null;
    const now = performance.now();
    for (const [cell, { kind, start }] of this.#effects) {
      if (now >= start) this.#dirty.add(cell);
      if (now >= start + EFFECTS[kind].ms) this.#effects.delete(cell);
    }
    const hasPanned = this.#drawn?.left !== left || this.#drawn.top !== top;
    if (this.#drawn?.size !== size || this.overlay?.trail.length || (hasPanned && size > LARGEST_SLID)) {
      this.#paintRegion(0, 0, viewWidth, viewHeight, now);
      this.overlay?.paintTrail(this.#context, this.#camera);
    } else {
      this.#scroll(left - this.#drawn.left, top - this.#drawn.top, now);
      for (const cell of this.#camera.detailed ? this.#dirty : []) {
        for (const [column, row] of this.#camera.slotsOf(cell)) this.#paintCell(cell, column, row, now);
      }
    }
    this.#dirty.clear();
    this.#drawn = { size, left, top, roll };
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
    const [{ left, top, cellSize }, [across, down]] = [camera, camera.extent()];
    const border = Math.round(Math.min(cellSize * 0.16, camera.margin));
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.clearRect(x, y, width, height);
    context.fillStyle = this.#palette.plate;
    context.beginPath();
    const radius = this.#palette.style === 'round' ? border * 1.8 : 0;
    context.roundRect(left - border, top - border, across + 2 * border, down + 2 * border, radius);
    context.fill();
    if (this.#palette.style === 'bevel') this.#paintBevel(border, left + across, top + down);
    if (camera.detailed) {
      const span = camera.span(camera.geometry.rim, x, y, width, height);
      camera.forEachCell(span, (cell, column, row) => this.#paintCell(cell, column, row, now));
    } else if (this.drawOverview) {
      this.#overview ??= this.drawOverview(this.tiles, camera, this.#palette);
      context.imageSmoothingEnabled = cellSize < 1;
      context.drawImage(this.#overview, left, top, across, down);
    }
    context.restore();
  }

  /** @type {(border: number, right: number, bottom: number) => void} The board lies sunk, so the light falls on these edges. */
  #paintBevel(border, right, bottom) {
    const { left, top } = this.#camera;
    const outside = `M${right + border} ${top - border}V${bottom + border}H${left - border}`;
    this.#context.fillStyle = this.#palette.highlight;
    this.#context.fill(new Path2D(`${outside}L${left} ${bottom}H${right}V${top}Z`));
  }

  /** @type {(cell: number, column: number, row: number, now: number) => void} In one of its slots. */
  #paintCell(cell, column, row, now) {
    const [context, camera, tile] = [this.#context, this.#camera, this.tiles[cell]];
    if (tile === undefined) return;
    if (this.#sprites?.size !== camera.cellSize) {
      this.#sprites?.release();
      this.#sprites = new SpriteSet(this.#palette, camera, this.#flagMode);
    }
    const sprites = this.#sprites;
    const [across, down] = camera.centreAt(column, row);
    const [x, y] = [camera.left + across, camera.top + down];
    const effect = this.#effects.get(cell);
    if (effect) {
      this.#paintEffect(effect, tile, x, y, now);
    } else {
      const standIn = tile === Tile.Covered ? this.#touched.get(cell) : undefined;
      sprites.draw(context, standIn ?? this.overlay?.numberPicture(cell, tile) ?? TILES[tile], x, y);
    }
    const tint = camera.geometry.tint?.(column, row, tile);
    if (tint) sprites.draw(context, tint, x, y);
    this.overlay?.paintCell({ context, sprites, camera, palette: this.#palette }, cell, tile, x, y);
    const veil = camera.geometry.veil?.(column, row, camera.slots());
    if (veil) sprites.draw(context, veil, x, y);
  }

  /** @type {(effect: import('./effects.js').Effect, tile: number, x: number, y: number, now: number) => void} */
  #paintEffect({ kind, start, before }, tile, x, y, now) {
    const context = this.#context;
    const size = this.#camera.cellSize;
    /** @type {import('./effects.js').Stamp} */
    const stamp = (picture, { alpha = 1, scale = 1, dx = 0, dy = 0 } = {}) => {
      if (dx || dy) {
        context.save();
        this.#sprites?.clip(context, x, y);
      }
      context.globalAlpha = alpha;
      this.#sprites?.draw(context, picture, x + dx * size, y + dy * size, scale);
      context.globalAlpha = 1;
      if (dx || dy) context.restore();
    };
    EFFECTS[kind].paint(stamp, Math.max(0, now - start) / EFFECTS[kind].ms, tile, before);
  }
}
