/** A recorded game as a source that can stand at any move, or run through them at their own pace. */
import { Emitter } from '../emitter.js';
import { Game, positionInQuestion, Tile } from '../engine/core.js';

/** How much of a recorded pointer's way stays on the board. */
const TRAIL_MS = 900;

/**
 * @typedef {{ stepped: [played: number | null], ticked: [], switched: [] }} Events `stepped` names the cell of a single step
 * forward. `switched` is between running and standing.
 */

/** @extends {Emitter<Events>} */
export class Timeline extends Emitter {
  /** @type {import('../../pkg/minesweeper.js').ReviewedMove[]} */
  moves = [];
  /** The move about to be made; after the last one, their count. */
  at = 0;
  speed = 1;
  /** @type {import('../board/source.js').Offers} */
  offers = { odds: true };
  #ms = 0;
  #frame = 0;
  #whole;

  /**
   * @param {string} save
   * @param {Float32Array | null} path the pointer, as triples of ms, x and y
   */
  constructor(save, path) {
    super();
    this.#whole = Game.load(save);
    this.save = save;
    this.path = path;
    this.model = Game.load(save);
    this.state = this.model.state();
    this.summary = this.model.summary();
    /** @type {import('../board/source.js').Caption} */
    this.caption = { level: this.model.options() };
    this.#ms = this.summary.timeMs;
  }

  get isPlaying() {
    return this.#frame !== 0;
  }

  /** @type {import('../board/source.js').Source['consult']} */
  consult = (ask) => ask(positionInQuestion(this.model));

  /**
   * As the end of a lost game shows them.
   * @param {number} cell
   */
  wrongFlagsAround(cell) {
    const { tiles } = this.#whole.state();
    return [...this.#whole.neighbours(cell)].filter((near) => tiles[near] === Tile.WrongFlag);
  }

  get clock() {
    return { ms: Math.max(0, this.#ms) };
  }

  /** @param {number} at */
  seek(at) {
    this.stop();
    const place = Math.max(0, Math.min(this.moves.length, at));
    this.#ms = this.moves[place]?.ms ?? this.summary.timeMs;
    this.#standAt(place);
    this.emit('ticked');
  }

  /** @param {number} at */
  #standAt(at) {
    const played = at === this.at + 1 ? this.moves[this.at].cell : null;
    this.at = at;
    this.model.free();
    this.model = this.#whole.rewound(this.moves[at]?.index ?? this.#whole.state().moves);
    this.state = this.model.state();
    this.emit('stepped', played);
  }

  run() {
    if (this.at >= this.moves.length) this.seek(0);
    let last = performance.now();
    const tick = () => {
      const now = performance.now();
      this.#ms += (now - last) * this.speed;
      last = now;
      let { at } = this;
      while (at < this.moves.length && this.moves[at].ms <= this.#ms) at++;
      if (at === this.moves.length) return this.seek(at);
      this.#frame = requestAnimationFrame(tick);
      if (at !== this.at) this.#standAt(at);
      this.emit('ticked');
    };
    this.#frame = requestAnimationFrame(tick);
    this.emit('switched');
  }

  stop() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.emit('switched');
  }

  /** @returns {[x: number, y: number][]} */
  trail() {
    const path = this.path ?? [];
    let [low, high] = [0, path.length / 3];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (path[middle * 3] <= this.#ms) low = middle + 1;
      else high = middle;
    }
    /** @type {[number, number][]} */
    const points = [];
    // Always the last place, however long the pointer has rested there.
    for (let at = low - 1; at >= 0 && points.length < 400; at--) {
      points.unshift([path[at * 3 + 1], path[at * 3 + 2]]);
      if (path[at * 3] < this.#ms - TRAIL_MS) break;
    }
    return points;
  }

  free() {
    cancelAnimationFrame(this.#frame);
    this.#whole.free();
    this.model.free();
  }
}

/** @type {(board: import('../board/board.js').Board, save: string) => Timeline | undefined} As when the language changes. */
export const timelineOnShow = ({ source }, save) =>
  source instanceof Timeline && source.save === save ? source : undefined;
