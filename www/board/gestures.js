/** Tells taps, holds, pans and pinches apart. It knows no DOM and no timer: events and times go in, intents come out. */

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {({ type: 'press' | 'tap' | 'hold' } & Point)
 *   | { type: 'release' | 'short-hold' }
 *   | ({ type: 'drag', dx: number, dy: number, zoom: number } & Point)
 *   | { type: 'fling', vx: number, vy: number }} Intent
 */

/** How far a finger may wander and still be pressing, in CSS pixels. */
const SLOP = 10;
/** A fling's speed is that of the drag's last stretch. */
const FLING_WINDOW_MS = 90;

export class Gestures {
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  /** @type {(Point & { at: number, holdMs: number }) | null} */
  #press = null;
  /** @type {(Point & { at: number })[]} */
  #track = [];
  /** After a hold, the finger does nothing more until it lifts. */
  #spent = false;

  /**
   * @param {number} id
   * @param {Point} point
   * @param {number} at
   * @param {number | null} holdMs null for a finger that may only drag
   * @returns {Intent[]}
   */
  down(id, point, at, holdMs) {
    this.#fingers.set(id, point);
    this.#track = [];
    this.#spent = false;
    if (this.#fingers.size > 1 || holdMs === null) return this.#endPress();
    this.#press = { ...point, at, holdMs };
    return [{ type: 'press', ...point }];
  }

  /** @type {(id: number, point: Point, at: number) => Intent[]} */
  move(id, point, at) {
    const isPressing = this.#press && Math.hypot(point.x - this.#press.x, point.y - this.#press.y) <= SLOP;
    if (!this.#fingers.has(id) || this.#spent || isPressing) return [];
    const before = this.#spread();
    this.#fingers.set(id, point);
    const { x, y, reach } = this.#spread();
    this.#track = [...this.#track.filter((past) => at - past.at < FLING_WINDOW_MS), { x, y, at }];
    const zoom = before.reach > 0 && reach > 0 ? reach / before.reach : 1;
    return [...this.#endPress(), { type: 'drag', x, y, dx: x - before.x, dy: y - before.y, zoom }];
  }

  /**
   * The hold's timer ran out.
   * @returns {Intent[]}
   */
  held() {
    if (!this.#press) return [];
    const { x, y } = this.#press;
    this.#spent = true;
    return [...this.#endPress(), { type: 'hold', x, y }];
  }

  /** @type {(id: number, at: number) => Intent[]} */
  up(id, at) {
    if (!this.#fingers.delete(id)) return [];
    const track = this.#track.splice(0).filter((past) => at - past.at < FLING_WINDOW_MS);
    if (this.#press) {
      const { x, y, holdMs } = this.#press;
      const share = (at - this.#press.at) / holdMs;
      // A busy page can deliver the release before the timer.
      if (share >= 1) return this.held();
      // A hold that fell a little short must not open the cell that was to be flagged.
      return [...this.#endPress(), share < 2 / 3 ? { type: 'tap', x, y } : { type: 'short-hold' }];
    }
    const [first, last] = [track[0], track[track.length - 1]];
    if (this.#fingers.size > 0 || !first || last.at === first.at) return [];
    const ms = last.at - first.at;
    return [{ type: 'fling', vx: (last.x - first.x) / ms, vy: (last.y - first.y) / ms }];
  }

  /** @returns {Intent[]} */
  cancel() {
    this.#fingers.clear();
    return this.#endPress();
  }

  /** @returns {Intent[]} */
  #endPress() {
    const wasPressing = this.#press !== null;
    this.#press = null;
    return wasPressing ? [{ type: 'release' }] : [];
  }

  /** The middle of the first two fingers, and how far apart they are. */
  #spread() {
    const [a, b = a] = this.#fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, reach: Math.hypot(a.x - b.x, a.y - b.y) };
  }
}
