/** The player's game: the engine's record, its clock and its story, saved at every change. */
import { Emitter } from '../emitter.js';
import { Game } from '../engine/core.js';
import { runJob } from '../engine/jobs.js';
import { saveCurrent } from '../store/current.js';
import { freshId } from '../store/local.js';
import { changeSettings, settings } from '../store/settings.js';
import { Clock } from './clock.js';

/**
 * @typedef {import('../engine/core.js').Click} Click
 * @typedef {import('../store/current.js').Snapshot} Snapshot
 * @typedef {import('../store/current.js').Story} Story
 * @typedef {{
 *   replaced: [abandoned: Snapshot | null],
 *   moved: [click: Click, outcome: import('../engine/core.js').Outcome],
 *   undone: [],
 *   paused: [],
 *   dealing: [progress: number],
 *   dealEnded: [error: unknown],
 * }} Events
 */

/** @returns {Story} */
const plainStory = () => ({ origin: 'dealt', assisted: false, day: null, startCell: null, givenMoves: 0, end: null });
/** A crash loses at most this much of the clock. */
const CLOCK_SAVE_MS = 3000;

/** @extends {Emitter<Events>} */
export class Session extends Emitter {
  story = plainStory();
  /** @type {Snapshot | null} The last game that was replaced before its end. */
  abandoned = null;
  /** @type {'no' | 'by-player' | 'while-away'} */
  paused = 'no';
  /** @type {number | undefined} Where the player last moved. */
  lastCell;
  #clock = new Clock(0);
  #save = '';
  /** @type {{ cancel: AbortController, clicks: Click[] } | null} */
  #dealing = null;

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
    this.options = game.options();
    this.state = game.state();
    this.#save = game.save();
    setInterval(() => this.#clock.running && this.#store(), CLOCK_SAVE_MS);
  }

  get isOver() {
    return this.state.status === 'won' || this.state.status === 'lost';
  }

  /** Whether replacing this game would throw away the player's work. */
  get inProgress() {
    return this.state.status === 'playing' && this.state.moves > this.story.givenMoves;
  }

  get noGuess() {
    return this.options.deal === 'no-guess';
  }

  /** The cells clicked while a board is being dealt. */
  get waitingCells() {
    return this.#dealing?.clicks.flatMap(({ cell }) => cell ?? []) ?? [];
  }

  position() {
    return this.game.position();
  }

  timeMs() {
    return this.#clock.ms;
  }

  /**
   * Takes over `game`, and frees the one before.
   * @param {Game} game
   * @param {Partial<Story>} [story]
   * @param {{ clockMs: number, paused: boolean }} [clock]
   */
  adopt(game, story = {}, { clockMs, paused } = { clockMs: 0, paused: false }) {
    const abandoned = this.inProgress ? this.snapshot() : null;
    this.#dealing?.cancel.abort();
    this.#dealing = null;
    this.game.free();
    this.game = game;
    this.options = game.options();
    this.abandoned = abandoned ?? this.abandoned;
    this.story = { ...plainStory(), ...story };
    // Starting the day's board again does not undo the help had on it.
    this.story.assisted ||= !this.story.end && this.story.day === settings.assistedDay;
    this.lastCell = undefined;
    this.#clock = new Clock(clockMs);
    this.paused = paused ? 'by-player' : 'no';
    this.#refresh();
    this.emit('replaced', abandoned);
    this.prepare();
  }

  /** Loaded ahead, the worker makes a no-guess first click feel immediate. If it fails, that click will say so. */
  prepare() {
    if (this.noGuess && this.state.status === 'ready') runJob('warmUp', []).catch(() => {});
  }

  /** @param {Snapshot} snapshot */
  restore(snapshot) {
    this.adopt(Game.load(snapshot.save), snapshot.story, snapshot);
  }

  /** Goes back to the abandoned game. The one in play, if begun, takes its place. */
  goBack() {
    const { abandoned } = this;
    this.abandoned = null;
    if (abandoned) this.restore(abandoned);
  }

  /** The same mines again, with the first cell marked. */
  retry() {
    const { day } = this.story;
    const startCell = this.state.opened > 0 ? this.state.firstCell : null;
    this.adopt(this.game.rewound(0), { origin: day ? 'daily' : 'retried', day, startCell });
  }

  /** @param {Click} click */
  play(click) {
    if (this.paused !== 'no') return;
    if (this.#dealing) {
      this.#dealing.clicks.push(click);
      this.emit('dealing', 0);
    } else if (this.noGuess && this.game.wouldDeal(click)) {
      this.#deal(click);
    } else {
      this.#apply(click);
    }
  }

  /** @param {Click} click */
  #apply(click) {
    const ms = Math.floor(this.#clock.ms);
    if (click.action === 'flag' && this.state.questionMarks !== settings.questionMarks) {
      this.game.play({ action: 'switch-question-marks', cell: null }, ms);
    }
    const outcome = this.game.play(click, ms);
    this.lastCell = click.cell ?? this.lastCell;
    if (!this.isOver && (outcome.status === 'won' || outcome.status === 'lost')) {
      this.story.end = { id: freshId(), at: Date.now(), filed: false };
      this.#clock = new Clock(ms);
    }
    this.#refresh();
    this.emit('moved', click, outcome);
  }

  /**
   * Has the worker deal, then plays the clicks made meanwhile in their order, as if it had taken no time.
   * @param {Click} first
   */
  async #deal(first) {
    const dealing = { cancel: new AbortController(), clicks: [first] };
    const { width } = this.options;
    const cell = Number(first.cell);
    this.#dealing = dealing;
    this.emit('dealing', 0);
    let failure = null;
    try {
      const dealt = await runJob('dealBoard', [this.options, cell % width, Math.floor(cell / width)], {
        signal: dealing.cancel.signal,
        onProgress: (progress) => this.emit('dealing', progress),
      });
      if (this.#dealing === dealing) this.game.accept(dealt);
    } catch (error) {
      failure = error;
    }
    if (this.#dealing !== dealing) return;
    this.#dealing = null;
    this.emit('dealEnded', failure);
    // Without a board, only the flags can be played.
    for (const click of dealing.clicks) if (!this.game.wouldDeal(click)) this.#apply(click);
    if (document.hidden) this.pause('while-away');
  }

  cancelDeal() {
    this.#dealing?.cancel.abort();
  }

  undo() {
    if (!this.game.undo()) return;
    this.story = { ...this.story, assisted: true, end: null };
    this.#refresh();
    this.emit('undone');
  }

  /** @param {Partial<Story>} changes */
  amend(changes) {
    Object.assign(this.story, changes);
    this.#store();
  }

  /** @param {'by-player' | 'while-away'} why */
  pause(why) {
    if (this.inProgress && this.paused === 'no') this.#setPaused(why);
  }

  resume() {
    if (this.paused !== 'no') this.#setPaused('no');
  }

  /** @param {Session['paused']} paused */
  #setPaused(paused) {
    this.paused = paused;
    this.#refresh();
    this.emit('paused');
  }

  /** @returns {Snapshot} */
  snapshot() {
    return {
      version: 1,
      save: this.#save,
      story: { ...this.story },
      clockMs: Math.floor(this.#clock.ms),
      // A reload hides the page too, and should come back to the board.
      paused: this.paused === 'by-player',
      inProgress: this.inProgress,
      savedAt: Date.now(),
    };
  }

  #refresh() {
    this.state = this.game.state();
    this.#clock.running = this.inProgress && this.paused === 'no';
    this.#save = this.game.save();
    this.#store();
  }

  #store() {
    const { day, assisted } = this.story;
    if (day && assisted && day !== settings.assistedDay) changeSettings({ assistedDay: day });
    saveCurrent(this.snapshot());
  }
}
