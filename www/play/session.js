/** The game in play: the engine's record, its clock and its provenance. Each change to them goes to the store. */
import { Emitter } from '../emitter.js';
import { AIDS, Game, intoSave, isOver, Tile } from '../engine/core.js';
import { ClickQueue } from '../game/click-queue.js';
import { Clock } from '../game/clock.js';
import { today } from '../game/days.js';
import { followGame } from '../store/follow.js';
import { countOwnMoves, isTouched, isWorthKeeping, measure, movesIn } from '../store/game.js';
import { keepGame } from '../store/games.js';
import { isRanked, makeProvenance, placeOf, withHelpOf } from '../store/provenance.js';
import { groupOf, rulesOf } from '../store/rules.js';
import { settings } from '../store/settings.js';
import { nextStamp } from '../store/stamps.js';
import { changeTab } from '../store/tab.js';
import { rangeFor } from './options.js';

/**
 * @typedef {import('../engine/core.js').Click} Click
 * @typedef {import('../store/game.js').SavedGame} SavedGame
 * @typedef {import('../game/click-queue.js').LiveEvents & {
 *   replaced: [left: SavedGame],
 *   ended: [game: SavedGame],
 *   paused: [],
 *   flagMode: [],
 *   pencil: [],
 * }} Events
 * @typedef {'live' | 'given-up' | 'deleted'} Fate What becomes of an unfinished game when another takes the board.
 */

/** A crash loses at most this much of the clock. */
const CLOCK_SAVE_MS = 1000;

/** @extends {Emitter<Events>} */
export class Session extends Emitter {
  /** @type {'no' | 'by-player' | 'while-away'} */
  paused = 'no';
  queue = new ClickQueue(this, {
    play: (click, decision) => this.#apply(click, decision),
    runClock: () => this.#runClock(),
  });
  #saved;
  #clock = new Clock(0);
  #isAway = false;

  /** @param {SavedGame} saved */
  constructor(saved) {
    super();
    this.#saved = saved;
    this.game = Game.load(saved.save);
    this.options = this.game.options();
    this.state = this.game.state();
    this.#takeUp(saved);
    setInterval(() => this.#clock.running && this.#note({}), CLOCK_SAVE_MS);
    followGame(
      () => this.saved,
      (game) => this.#catchUp(game),
    );
  }

  /** @returns {SavedGame} */
  get saved() {
    return { ...this.#saved, clockMs: Math.floor(this.#clock.ms) };
  }

  get id() {
    return this.#saved.id;
  }

  get provenance() {
    return this.#saved.provenance;
  }

  get isOver() {
    return isOver(this.state);
  }

  /** Whether the clock has started, and not stopped for good. */
  get inProgress() {
    return this.state.status === 'playing' && this.#saved.ownMoves > 0;
  }

  /** Whether no mine is placed yet. */
  get isUndealt() {
    return this.state.status === 'ready' && this.provenance.origin === 'dealt' && this.options.seed !== '';
  }

  /** Whether it follows the player's choice of rules. A rematch keeps those of its match. */
  get takesNewRules() {
    return this.isUndealt && !this.provenance.match;
  }

  get bbbvRange() {
    return this.provenance.bbbvRange;
  }

  get isClockRunning() {
    return this.#clock.running || this.queue.holdsClock;
  }

  timeMs() {
    return this.#clock.ms;
  }

  /** @type {(next: SavedGame, fate?: Fate) => void} Puts another game on the board. */
  open(next, fate = 'live') {
    if (!this.isOver) this.#leaveFor(next, fate);
    const left = this.saved;
    this.#takeUp(next);
    if (!this.isOver) this.#change({});
    this.emit('replaced', left);
  }

  /** @type {(next: SavedGame, fate: Fate) => void} */
  #leaveFor(next, fate) {
    const { provenance, giveUp, review } = this.#saved;
    // A game that waits while a daily, a puzzle or practice is played is still the one to come back to.
    const isLeft =
      Boolean(review) || placeOf(provenance) !== 'play' || (placeOf(next.provenance) === 'play' && !next.review);
    const endsStreak = fate === 'given-up' && provenance.origin === 'dealt' && this.inProgress && !giveUp;
    const isKept = fate === 'live' ? isWorthKeeping(this.#saved) : isTouched(this.#saved);
    this.#change({
      status: isKept ? fate : 'deleted',
      isLeft,
      giveUp: endsStreak ? { stamp: nextStamp(), group: groupOf(rulesOf(this.game, provenance)) } : giveUp,
    });
  }

  /**
   * Changes the rules of an undealt game. Its flags stay.
   * @param {import('../engine/core.js').Options} options
   */
  changeRules(options) {
    if (!this.takesNewRules) return;
    const game = new Game(options);
    const isSameSize = options.width === this.options.width && options.height === this.options.height;
    if (isSameSize) for (const cell of flagsOn(this.state)) game.play({ action: 'flag', cell }, 0);
    const ownMoves = countOwnMoves(game.state(), options.mines, 0);
    const provenance = makeProvenance({ ...this.provenance, bbbvRange: rangeFor(options) });
    const left = this.saved;
    this.#change({ provenance, save: intoSave(game), ownMoves, givenMoves: 0 });
    this.#load(this.#saved.save);
    this.queue.prepare();
    this.emit('replaced', left);
  }

  /** @param {Click} click */
  play(click) {
    if (this.paused === 'no') this.queue.play(click);
  }

  /** @type {(click: Click, decision?: import('../engine/core.js').Decision) => void} */
  #apply(click, decision) {
    const [{ game }, { action, cell }, ms] = [this, click, Math.floor(this.#clock.ms)];
    if (this.isOver) return this.emit('moved', click, game.play(click, ms));
    if (action === 'flag' && this.state.questionMarks !== settings.questionMarks) {
      game.play({ action: 'switch-question-marks', cell: null }, ms);
    }
    const outcome = decision ? game.playDecided(click, decision, ms) : game.play(click, ms);
    const isIdleTap = outcome.kind === 'nothing' && cell !== null && (action === 'chord' || action === 'reveal');
    const hasFlagged = settings.flagAround && isIdleTap && game.flagAround(cell, ms).length > 0;
    // Otherwise a game lost before an aid had acted would count as played without aids.
    if (outcome.status !== 'ready') for (const aid of AIDS) if (settings[aid]) game.noteAid(aid);
    this.#keepMoves(ms);
    if (hasFlagged) this.emit('moved', click, this.#outcomeOfAid(0), 'flagAround');
    else this.emit('moved', click, outcome);
  }

  /** Makes the moves that one number settles as the board now stands. Returns whether there were any. */
  runAutopilot() {
    if (!this.inProgress || this.paused !== 'no' || this.queue.task) return false;
    const [ms, { opened }] = [Math.floor(this.#clock.ms), this.state];
    const [cell] = this.game.autopilot(ms);
    if (cell === undefined) return false;
    this.#keepMoves(ms);
    this.emit('moved', { action: 'reveal', cell }, this.#outcomeOfAid(this.state.opened - opened), 'autopilot');
    return true;
  }

  /** @type {(opened: number) => import('../engine/core.js').Outcome} */
  #outcomeOfAid(opened) {
    return { kind: opened > 0 ? 'opened' : 'flagged', reason: null, opened, status: this.state.status, ruling: null };
  }

  /** @param {number} ms when the moves were made that the engine has just taken */
  #keepMoves(ms) {
    const { game } = this;
    const save = game.saveAfter(this.#saved.save, this.state.moves);
    this.state = game.state();
    const startedAt = this.provenance.startedAt ?? (this.state.status === 'ready' ? null : Date.now() - ms);
    const provenance = { ...this.provenance, startedAt };
    const ownMoves = countOwnMoves(this.state, this.options.mines, this.#saved.givenMoves);
    if (this.isOver) {
      this.#clock = new Clock(ms);
      // A move that waited for the worker can end a game that was paused meanwhile.
      this.paused = 'no';
    }
    const ending = this.isOver && this.#ending(provenance);
    this.#change({ save, provenance, moves: movesIn(this.state), ownMoves, playedAt: Date.now(), ...ending });
    this.#runClock();
    if (this.isOver) this.emit('ended', this.saved);
  }

  /** @type {(provenance: SavedGame['provenance']) => Partial<SavedGame>} */
  #ending(provenance) {
    const isOffDay = provenance.day !== null && provenance.day !== today();
    return {
      status: 'ended',
      endStamp: nextStamp(),
      provenance: { ...provenance, isOffDay, endedAt: Date.now() },
      measures: measure(this.game, provenance),
    };
  }

  /** @param {SavedGame} game this one, with what was done to it elsewhere */
  #catchUp(game) {
    const { save, stamp, flagMode, clockMs, provenance } = this.saved;
    if (game.save === save && game.stamp === stamp) {
      this.#saved = { ...game, flagMode };
      if (game.clockMs > clockMs) this.#clock.advanceTo(game.clockMs);
      // Its result says whether it sets a record.
      if (this.isOver && isRanked(game.provenance) !== isRanked(provenance)) this.emit('caughtUp');
      return;
    }
    const wasOver = this.isOver;
    this.#takeUp({ ...game, flagMode }, this.paused === 'while-away');
    if (this.isOver && !wasOver) this.emit('ended', this.saved);
    this.emit(game.save === save ? 'paused' : 'caughtUp');
    this.emit('pencil');
  }

  /**
   * From now on the game sets no record, in any tab or backup.
   * @param {Partial<Pick<SavedGame['provenance'], 'assisted' | 'origin'>>} help
   */
  noteHelp(help) {
    if (!this.isOver) this.#note({ provenance: withHelpOf(this.provenance, help) });
  }

  get flagMode() {
    return this.#saved.flagMode;
  }

  set flagMode(flagMode) {
    changeTab({ flagMode });
    if (this.isOver) this.#saved = { ...this.#saved, flagMode };
    else this.#note({ flagMode });
    this.emit('flagMode');
  }

  /** @param {(pencil: SavedGame['pencil']) => SavedGame['pencil']} change is given the marks as any tab last left them */
  changePencil(change) {
    if (this.state.status !== 'playing' || this.paused !== 'no') return;
    this.#change({ pencil: change(this.#saved.pencil), playedAt: Date.now() });
    this.emit('pencil');
  }

  /** While the board is out of sight, the game is paused; it then waits to be resumed. */
  set isAway(/** @type {boolean} */ isAway) {
    this.#isAway = isAway;
    const pauses = isAway && this.inProgress && this.paused === 'no';
    if (isAway && this.#clock.running) this.#note({});
    this.#runClock();
    if (pauses) this.emit('paused');
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    if (!this.inProgress || paused === (this.paused !== 'no')) return;
    this.paused = paused ? 'by-player' : 'no';
    this.#runClock();
    this.#change({ paused });
    this.emit('paused');
  }

  /** @param {Partial<SavedGame>} changes of the player's, which make this the game in play */
  #change(changes) {
    this.#note({ status: 'live', isLeft: false, ...changes, stamp: nextStamp() });
  }

  /** @param {Partial<SavedGame>} changes that leave its place in time as it is, as the clock's ticks and help do */
  #note(changes) {
    const earlier = this.#saved;
    this.#saved = { ...this.saved, ...changes };
    // An untouched board is dealt afresh at a reload.
    const isUntouched = this.takesNewRules && this.state.moves === 0;
    if (!isUntouched) keepGame(this.#saved, earlier);
  }

  /** @param {string} save */
  #load(save) {
    const game = Game.load(save);
    this.queue.abandon();
    this.game.free();
    this.game = game;
    this.options = game.options();
    this.state = game.state();
  }

  /** @param {SavedGame} saved */
  #takeUp(saved, keepsWaiting = false) {
    if (saved.save !== this.#saved.save || saved.id !== this.id) this.#load(saved.save);
    this.#saved = saved;
    changeTab({ game: saved.id, flagMode: saved.flagMode });
    this.#clock = new Clock(saved.clockMs);
    this.paused = !this.inProgress ? 'no' : saved.paused ? 'by-player' : keepsWaiting ? 'while-away' : 'no';
    this.#runClock();
    this.queue.prepare();
  }

  #runClock() {
    if (this.#isAway && this.inProgress && this.paused === 'no') this.paused = 'while-away';
    // Most of a puzzle can be thought out before any move.
    const isPondered = this.state.puzzle !== null && !this.isOver && !this.#isAway;
    this.#clock.running = (this.inProgress || isPondered) && this.paused === 'no' && !this.queue.holdsClock;
  }
}

/** @param {import('../engine/core.js').State} state */
const flagsOn = ({ tiles }) => [...tiles.keys()].filter((cell) => tiles[cell] === Tile.Flag);
