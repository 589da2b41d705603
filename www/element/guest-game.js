/** A game that is stored nowhere. */
import { Emitter } from '../emitter.js';
import { Game, isOver } from '../engine/core.js';
import { ClickQueue } from '../game/click-queue.js';
import { Clock } from '../game/clock.js';

/**
 * @typedef {import('../game/click-queue.js').LiveEvents} Events
 * @typedef {{ save: string, startCell: null, ms?: number, hasMoved?: boolean, assisted?: boolean }} Saved
 */

/** @extends {Emitter<Events>} */
export class GuestGame extends Emitter {
  queue = new ClickQueue(this, {
    play: (click, decision) => this.#apply(click, decision),
    runClock: () => this.runClock(),
  });
  #clock;

  /** @param {Omit<Saved, 'startCell'>} saved */
  constructor({ save, ms, hasMoved = false, assisted = false }) {
    super();
    this.game = Game.load(save);
    this.options = this.game.options();
    this.state = this.game.state();
    /** A reader may come upon a board long after it was shown, so its clock waits for this. */
    this.hasMoved = hasMoved;
    this.assisted = assisted;
    this.#clock = new Clock(ms ?? this.game.summary().timeMs);
    this.runClock();
  }

  /** @returns {Saved} */
  get saved() {
    const { hasMoved, assisted } = this;
    return { save: this.game.save(), startCell: null, ms: this.#clock.ms, hasMoved, assisted };
  }

  get isUndealt() {
    return this.state.status === 'ready' && this.options.seed !== '';
  }

  /** @returns {import('../board/source.js').Clock} */
  get clock() {
    return { ms: this.#clock.ms, isRunning: this.#clock.running || this.queue.holdsClock };
  }

  /** As in the game, it stands while the tab is out of sight, and while the solver has the move. */
  runClock() {
    this.#clock.running =
      this.hasMoved && this.state.status === 'playing' && !this.queue.holdsClock && !document.hidden;
  }

  /** @type {(click: import('../engine/core.js').Click, decision?: import('../engine/core.js').Decision) => void} */
  #apply(click, decision) {
    const [{ game }, ms] = [this, Math.floor(this.#clock.ms)];
    const outcome = decision ? game.playDecided(click, decision, ms) : game.play(click, ms);
    this.state = game.state();
    this.hasMoved ||= outcome.kind !== 'nothing' || decision !== undefined;
    if (isOver(this.state)) this.#clock = new Clock(ms);
    this.runClock();
    this.emit('moved', click, outcome);
  }

  free() {
    this.queue.abandon();
    this.game.free();
  }
}
