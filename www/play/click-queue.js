/**
 * Has the solver deal a no-guess board or one in a range of 3BV, or rule on a guess, before the click that needs it is played. Clicks made
 * meanwhile follow in order, as if that had taken no time.
 */
import { load } from '../download.js';
import { Emitter } from '../emitter.js';
import { decideHere, fetchReferee, isRuledHere, needsReferee } from './referee.js';

/**
 * @typedef {import('../engine/core.js').Click} Click
 * @typedef {import('../engine/core.js').Decision} Decision
 * @typedef {'dealing' | 'ruling'} Task
 * @typedef {{ play: (click: Click, decision?: Decision) => void, holdClock: (isHeld: boolean) => void }} Controls
 * @typedef {{ progress: [fraction: number], done: [error: unknown, place?: [x: number, y: number]] }} Events
 */

/** @type {typeof import('../engine/jobs.js').runJob} A classic game does without the worker until it ends. */
const runJob = async (...job) => (await load(import('../engine/jobs.js'))).runJob(...job);

/** A wait that ends sooner than this shows nothing at all. */
export const QUIET_MS = 200;

/** @extends {Emitter<Events>} */
export class ClickQueue extends Emitter {
  #session;
  #controls;
  /** @type {{ task: Task, since: number, cancel: AbortController, clicks: Click[] } | null} */
  #waiting = null;

  /**
   * @param {import('./session.js').Session} session
   * @param {Controls} controls
   */
  constructor(session, controls) {
    super();
    this.#session = session;
    this.#controls = controls;
  }

  /** What clicks are waiting for, if any are. */
  get task() {
    return this.#waiting?.task;
  }

  get waitingCells() {
    return this.#waiting?.clicks.flatMap(({ cell }) => cell ?? []) ?? [];
  }

  /** Loaded ahead, the solver makes the click that needs it feel immediate. If it fails, that click will say so. */
  prepare() {
    const session = this.#session;
    if (session.isOver) return;
    if (isRuledHere(session)) fetchReferee();
    const needsWorker =
      (session.isDealtBySearch && session.isUndealt) || (needsReferee(session) && !isRuledHere(session));
    if (needsWorker) runJob('warmUp', [], { canWait: true }).catch(() => {});
  }

  /** @param {Click} click */
  play(click) {
    if (this.#waiting) {
      const { task, since, clicks } = this.#waiting;
      // One who clicks on while told to wait for the board is impatient, and does not mean to guess blind.
      const isBlind = task === 'dealing' && click.action !== 'flag' && performance.now() > since + QUIET_MS;
      if (!isBlind) clicks.push(click);
      return this.emit('progress', 0);
    }
    const task = this.#taskFor(click);
    if (!task) return this.#controls.play(click);
    this.#controls.holdClock(true);
    const decision = task === 'ruling' && decideHere(this.#session, click);
    if (!decision) return void this.#waitFor(task, click);
    this.#controls.play(click, decision);
    this.#controls.holdClock(false);
  }

  /** @type {(click: Click) => Task | null} */
  #taskFor(click) {
    const { game, isDealtBySearch } = this.#session;
    if (isDealtBySearch && game.wouldDeal(click)) return 'dealing';
    return game.needsRuling(click) ? 'ruling' : null;
  }

  /** @type {(task: Task, first: Click) => Promise<void>} */
  async #waitFor(task, first) {
    const waiting = { task, since: performance.now(), cancel: new AbortController(), clicks: [first] };
    const [{ game, options, saved }, { signal }] = [this.#session, waiting.cancel];
    const [x, y] = [Number(first.cell) % options.width, Math.floor(Number(first.cell) / options.width)];
    const onProgress = (/** @type {number} */ fraction) => this.emit('progress', fraction);
    this.#waiting = waiting;
    onProgress(0);
    let [decision, failure] = /** @type {[Decision?, unknown?]} */ ([]);
    try {
      if (task === 'ruling') {
        decision = await runJob('decide', [saved.save, first], { signal });
      } else {
        const range = saved.provenance.bbbvRange;
        const dealt = await (range
          ? runJob('dealInRange', [options, x, y, range], { signal, onProgress })
          : runJob('dealBoard', [options, x, y], { signal, onProgress }));
        if (this.#waiting === waiting) game.accept(dealt);
      }
    } catch (error) {
      failure = error;
    }
    // Another tab may have moved meanwhile, which abandons these clicks.
    if (this.#waiting !== waiting) return;
    this.#waiting = null;
    this.emit('done', failure, [x, y]);
    if (!failure) this.#controls.play(first, decision);
    this.#controls.holdClock(false);
    // Without the solver, only those that do not need it can be played.
    for (const click of waiting.clicks.slice(1)) if (!failure || !this.#taskFor(click)) this.play(click);
    // The worker has the engine now, so the page can get it too if it could not before.
    if (!failure && isRuledHere(this.#session)) fetchReferee();
  }

  /** Flags that were planted during the wait are still played. */
  cancel() {
    this.#waiting?.cancel.abort();
  }

  /** The game is gone from the board, and its clicks with it. */
  abandon() {
    if (!this.#waiting) return;
    this.cancel();
    this.#waiting = null;
    this.#controls.holdClock(false);
    this.emit('done', null);
  }
}
