/**
 * Has the solver deal a no-guess board or one in a range of 3BV, or rule on a guess, before the click that needs it is
 * played. Clicks made meanwhile follow in order, as if that had taken no time.
 */
import { load } from '../download.js';
import { Emitter } from '../emitter.js';
import { isOver } from '../engine/core.js';
import { decideHere, fetchReferee, isRuledHere, needsReferee } from './referee.js';

/**
 * @typedef {import('../engine/core.js').Click} Click
 * @typedef {import('../engine/core.js').Decision} Decision
 * @typedef {'dealing' | 'ruling'} Task
 * @typedef {{ play: (click: Click, decision?: Decision) => void, runClock: () => void }} Controls
 * `runClock` is called when `holdsClock` has changed.
 * @typedef {{ progress: [fraction: number], done: [error: unknown, place?: [x: number, y: number]] }} Events
 */

/**
 * A game that is being played: the page's session, or that of an element.
 * @typedef {LiveFacts & Pick<Emitter<LiveEvents>, 'on'>} LiveGame
 * @typedef {{ moved: [click: Click, outcome: import('../engine/core.js').Outcome, aid?: import('../engine/core.js').Aid], caughtUp: [] }} LiveEvents
 * `moved` names the aid that acted, if one did, and is then about all its moves. `caughtUp` follows moves that were made elsewhere.
 *
 * @typedef {object} LiveFacts
 * @property {import('../engine/core.js').Game} game
 * @property {import('../engine/core.js').Options} options
 * @property {import('../engine/core.js').State} state
 * @property {ClickQueue} queue
 * @property {{ save: string, startCell: number | null }} saved
 * @property {import('../engine/core.js').BbbvRange} [bbbvRange] in which its board has to be
 * @property {boolean} isUndealt no mine is placed yet
 */

/** @type {typeof import('../engine/jobs.js').runJob} A classic game does without the worker until it ends. */
const runJob = async (...job) => (await load(import('../engine/jobs.js'))).runJob(...job);

/** A wait that ends sooner than this shows nothing at all. */
export const QUIET_MS = 200;
/** The same slip again within this time is the second half of a double click. */
const DOUBLE_SLIP_MS = 500;

/** @extends {Emitter<Events>} */
export class ClickQueue extends Emitter {
  /** @type {number | undefined} Where the player last moved. */
  lastCell;
  /** @type {{ cell: number | null, at: number } | null} The last move, if it was a slip. */
  slip = null;
  /** Whether the solver has the move. Its time is not the player's. */
  holdsClock = false;
  #session;
  #controls;
  /** @type {{ task: Task, since: number, cancel: AbortController, clicks: Click[] } | null} */
  #waiting = null;

  /**
   * @param {LiveGame} session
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

  /** Whether the board has to be searched for, which is the worker's job. */
  get isDealtBySearch() {
    return this.#session.options.deal === 'no-guess' || this.#session.bbbvRange !== undefined;
  }

  get waitingClicks() {
    return this.#waiting?.clicks ?? [];
  }

  /** Loaded ahead, the solver makes the click that needs it feel immediate. If it fails, that click will say so. */
  prepare() {
    const session = this.#session;
    if (isOver(session.state)) return;
    if (isRuledHere(session)) fetchReferee();
    const needsWorker = (this.isDealtBySearch && session.isUndealt) || (needsReferee(session) && !isRuledHere(session));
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
    if (!task) return this.#pass(click);
    this.#holdClock(true);
    const decision = task === 'ruling' && decideHere(this.#session, click);
    if (!decision) return void this.#waitFor(task, click);
    this.#pass(click, decision);
    this.#holdClock(false);
  }

  /** @type {(click: Click, decision?: Decision) => void} */
  #pass(click, decision) {
    const [{ game, state }, { cell }, at] = [this.#session, click, performance.now()];
    const isSlip = decision?.ruling === 'unproven';
    if (isSlip && this.slip?.cell === cell && at < this.slip.at + DOUBLE_SLIP_MS) return;
    this.slip = isSlip ? { cell, at } : null;
    this.lastCell = cell ?? this.lastCell;
    // A puzzle's time runs from its first move, so an empty one stands for the moment when it was shown.
    if (state.puzzle && state.moves === 0) game.play({ action: 'unflag', cell: null }, 0);
    this.#controls.play(click, decision);
  }

  /** @param {boolean} isHeld */
  #holdClock(isHeld) {
    this.holdsClock = isHeld;
    this.#controls.runClock();
  }

  /** @type {(click: Click) => Task | null} */
  #taskFor(click) {
    const { game } = this.#session;
    if (this.isDealtBySearch && game.wouldDeal(click)) return 'dealing';
    return game.needsRuling(click) ? 'ruling' : null;
  }

  /** @type {(task: Task, first: Click) => Promise<void>} */
  async #waitFor(task, first) {
    const waiting = { task, since: performance.now(), cancel: new AbortController(), clicks: [first] };
    const [{ game, options, saved, bbbvRange: range }, { signal }] = [this.#session, waiting.cancel];
    const [x, y] = [Number(first.cell) % options.width, Math.floor(Number(first.cell) / options.width)];
    const onProgress = (/** @type {number} */ fraction) => this.emit('progress', fraction);
    this.#waiting = waiting;
    onProgress(0);
    let [decision, failure] = /** @type {[Decision?, unknown?]} */ ([]);
    try {
      if (task === 'ruling') {
        decision = await runJob('decide', [saved.save, first], { signal });
      } else {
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
    if (!failure) this.#pass(first, decision);
    this.#holdClock(false);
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
    this.lastCell = undefined;
    this.slip = null;
    if (!this.#waiting) return;
    this.cancel();
    this.#waiting = null;
    this.#holdClock(false);
    this.emit('done', null);
  }
}
