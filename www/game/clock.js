/** Adds up the stretches in which a game is played. Wall time would count sleep, and can jump. */
export class Clock {
  #banked;
  /** @type {number | null} */
  #since = null;

  /** @param {number} ms already on the clock */
  constructor(ms) {
    this.#banked = ms;
  }

  get ms() {
    return this.#banked + (this.#since === null ? 0 : performance.now() - this.#since);
  }

  /** @param {number} ms what another tab's clock for this game shows */
  advanceTo(ms) {
    this.#banked += Math.max(0, ms - this.ms);
  }

  get running() {
    return this.#since !== null;
  }

  set running(on) {
    this.#banked = this.ms;
    this.#since = on ? performance.now() : null;
  }
}
