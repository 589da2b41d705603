/** Has the worker deal a no-guess board, then plays the clicks made meanwhile, as if it had taken no time. */
import { Emitter } from '../emitter.js';
import { runJob } from '../engine/jobs.js';

/** @typedef {import('../engine/core.js').Click} Click */

/** @typedef {{ progress: [fraction: number], done: [error: unknown, first?: [x: number, y: number]] }} Events */

/** @extends {Emitter<Events>} */
export class Dealer extends Emitter {
  #session;
  #play;
  /** @type {{ cancel: AbortController, clicks: Click[] } | null} */
  #dealing = null;

  /**
   * @param {import('./session.js').Session} session
   * @param {(click: Click) => void} play
   */
  constructor(session, play) {
    super();
    this.#session = session;
    this.#play = play;
  }

  /** The cells clicked while a board is being dealt. */
  get waitingCells() {
    return this.#dealing?.clicks.flatMap(({ cell }) => cell ?? []) ?? [];
  }

  /** Loaded ahead, the worker makes a no-guess first click feel immediate. If it fails, that click will say so. */
  prepare() {
    if (this.#session.noGuess && this.#session.isUndealt) runJob('warmUp', []).catch(() => {});
  }

  /**
   * Returns whether the click has to wait for a board.
   * @param {Click} click
   */
  takes(click) {
    if (this.#dealing) this.#dealing.clicks.push(click);
    else if (this.#session.noGuess && this.#session.game.wouldDeal(click)) this.#deal(click);
    else return false;
    this.emit('progress', 0);
    return true;
  }

  /** @param {Click} first */
  async #deal(first) {
    const dealing = { cancel: new AbortController(), clicks: [first] };
    const { game, options } = this.#session;
    const [x, y] = [Number(first.cell) % options.width, Math.floor(Number(first.cell) / options.width)];
    this.#dealing = dealing;
    let failure = null;
    try {
      const dealt = await runJob('dealBoard', [options, x, y], {
        signal: dealing.cancel.signal,
        onProgress: (progress) => this.emit('progress', progress),
      });
      if (this.#dealing === dealing) game.accept(dealt);
    } catch (error) {
      failure = error;
    }
    if (this.#dealing !== dealing) return;
    this.#dealing = null;
    this.emit('done', failure, [x, y]);
    // Without a board, only the flags can be played.
    for (const click of dealing.clicks) if (!game.wouldDeal(click)) this.#play(click);
  }

  /** The flags that were planted meanwhile still land. */
  cancel() {
    this.#dealing?.cancel.abort();
  }

  /** The game is gone from the board, and its clicks with it. */
  abandon() {
    if (!this.#dealing) return;
    this.cancel();
    this.#dealing = null;
    this.emit('done', null);
  }
}
