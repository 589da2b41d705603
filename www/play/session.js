/** The game in play: the engine's record, its clock and its provenance, in step with every other copy of it. */
import { Emitter } from '../emitter.js';
import { AIDS, Game, intoSave, isOver, Tile } from '../engine/core.js';
import { onGameStored } from '../store/copies.js';
import { today } from '../store/days.js';
import { forgetGame, isOnItsWay, keepGame, storedGame, unlessDamaged } from '../store/games.js';
import { isKnownToHaveEnded, triesSoFar, withKnownHelp } from '../store/ledger.js';
import { makeProvenance, placeOf, withHelpOf } from '../store/provenance.js';
import { countOwnMoves, hasEnded, mergeCopies } from '../store/saved-game.js';
import { settings } from '../store/settings.js';
import { keepTabGame } from '../store/tab.js';
import { ClickQueue } from './click-queue.js';
import { Clock } from './clock.js';
import { rangeFor } from './levels.js';

/**
 * @typedef {import('../engine/core.js').Click} Click
 * @typedef {import('../store/saved-game.js').SavedGame} SavedGame
 * @typedef {{
 *   replaced: [left: SavedGame],
 *   moved: [click: Click, outcome: import('../engine/core.js').Outcome, aid?: import('../engine/core.js').Aid],
 *   caughtUp: [],
 *   ended: [game: SavedGame],
 *   endedUnseen: [],
 *   paused: [],
 *   flagMode: [],
 *   pencil: [],
 * }} Events `moved` names the aid that acted, if one did, and is then about all its moves. `caughtUp` follows
 * moves that were made in another tab; `endedUnseen`, a game that this tab slept through.
 */

/** A crash loses at most this much of the clock. */
const CLOCK_SAVE_MS = 3000;
/** The same slip again within this time is the second half of a double click. */
const DOUBLE_SLIP_MS = 500;

/** @extends {Emitter<Events>} */
export class Session extends Emitter {
  /** @type {'no' | 'by-player' | 'while-away'} */
  paused = 'no';
  /** @type {number | undefined} Where the player last moved. */
  lastCell;
  queue = new ClickQueue(this, {
    play: (click, decision) => this.#apply(click, decision),
    holdClock: (isHeld) => {
      this.#isClockHeld = isHeld;
      this.#runClock();
    },
  });
  #saved;
  #clock = new Clock(0);
  #isAway = false;
  /** The solver's time is not the player's. */
  #isClockHeld = false;
  /** @type {{ cell: number | null, at: number } | null} The last move, if it was a slip. */
  #slip = null;

  /** @param {SavedGame} saved */
  constructor(saved) {
    super();
    this.#saved = saved;
    this.game = Game.load(saved.save);
    this.options = this.game.options();
    this.state = this.game.state();
    this.#takeUp({ ...withKnownHelp(saved), isLeft: false });
    this.#store();
    setInterval(() => this.#clock.running && this.#amend({}), CLOCK_SAVE_MS);
    onGameStored(
      () => this.id,
      (copy) => {
        this.catchUp(copy);
        // Two tabs wrote at the same moment, and the older copy landed last.
        if (!this.isOver && copy.playedAt < this.#saved.playedAt) this.#amend({});
      },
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

  /** Whether no mine is placed yet, so that the rules can still change. */
  get isUndealt() {
    return this.state.status === 'ready' && this.provenance.origin === 'dealt' && this.options.seed !== '';
  }

  /** Whether its board has to be searched for, which is the worker's job. */
  get isDealtBySearch() {
    return this.options.deal === 'no-guess' || this.provenance.bbbvRange !== undefined;
  }

  get isClockRunning() {
    return this.#clock.running || this.#isClockHeld;
  }

  timeMs() {
    return this.#clock.ms;
  }

  /**
   * Puts another game on the board. The one that was there stays among the unfinished ones, unless it is given up.
   * @param {SavedGame} next
   */
  open(next, { givesUp = false } = {}) {
    const isSame = next.id === this.id;
    const stored = storedGame(this.id);
    const game = withKnownHelp(isSame ? mergeCopies(this.saved, next) : next);
    // A game that waits while a daily or a puzzle is played is still the one to come back to.
    const isLeft = placeOf(this.provenance) !== 'play' || placeOf(next.provenance) === 'play';
    const left = { ...mergeCopies(this.saved, stored), isLeft };
    if (!isSame && !this.isOver) (givesUp ? forgetGame : keepGame)(left);
    this.#takeUp({ ...game, isLeft: false, playedAt: later(game) });
    this.#store();
    this.emit('replaced', left);
  }

  /**
   * Changes the rules of an undealt game. Its flags stay.
   * @param {import('../engine/core.js').Options} options
   */
  changeRules(options) {
    if (this.catchUp() || !this.isUndealt) return;
    const game = new Game(options);
    const isSameSize = options.width === this.options.width && options.height === this.options.height;
    if (isSameSize) for (const cell of flagsOn(this.state)) game.play({ action: 'flag', cell }, 0);
    const ownMoves = countOwnMoves(game.state(), options.mines, 0);
    const provenance = makeProvenance({ ...this.provenance, bbbvRange: rangeFor(options) });
    this.open({
      ...this.saved,
      provenance,
      save: intoSave(game),
      ownMoves,
      givenMoves: 0,
      playedAt: later(this.#saved),
    });
  }

  /** @param {Click} click */
  play(click) {
    // Another tab has changed the board since this click was aimed, so it is dropped.
    if (this.catchUp() || this.paused !== 'no') return;
    this.queue.play(click);
  }

  /** @type {(click: Click, decision?: import('../engine/core.js').Decision) => void} */
  #apply(click, decision) {
    const [{ game }, { action, cell }, ms] = [this, click, Math.floor(this.#clock.ms)];
    if (this.isOver) return this.emit('moved', click, game.play(click, ms));
    const isSlip = decision?.ruling === 'unproven';
    if (isSlip && this.#slip?.cell === cell && performance.now() < this.#slip.at + DOUBLE_SLIP_MS) return;
    this.#slip = isSlip ? { cell, at: performance.now() } : null;
    // A puzzle's time runs from its first move, so an empty one stands for the moment when it was shown.
    if (this.state.puzzle && this.state.moves === 0) game.play({ action: 'unflag', cell: null }, 0);
    if (action === 'flag' && this.state.questionMarks !== settings.questionMarks) {
      game.play({ action: 'switch-question-marks', cell: null }, ms);
    }
    const outcome = decision ? game.playDecided(click, decision, ms) : game.play(click, ms);
    const isIdleTap = outcome.kind === 'nothing' && cell !== null && (action === 'chord' || action === 'reveal');
    const hasFlagged = settings.flagAround && isIdleTap && game.flagAround(cell, ms).length > 0;
    // Otherwise a game lost before an aid had acted would count as played without aids.
    if (outcome.status !== 'ready') for (const aid of AIDS) if (settings[aid]) game.noteAid(aid);
    this.lastCell = cell ?? this.lastCell;
    this.#keepMoves(ms);
    if (hasFlagged) this.emit('moved', click, this.#outcomeOfAid(0), 'flagAround');
    else this.emit('moved', click, outcome);
  }

  /** Makes the moves that one number settles as the board now stands. Returns whether there were any. */
  runAutopilot() {
    if (this.catchUp() || !this.inProgress || this.paused !== 'no' || this.queue.isWaiting) return false;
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
    const { day, attempt } = this.provenance;
    const ofDay = day && {
      attempt: attempt ?? triesSoFar(this.provenance) + 1,
      isOffDay: this.isOver && day !== today(),
    };
    this.#saved = {
      ...this.#saved,
      save,
      provenance: { ...this.provenance, ...ofDay, startedAt, endedAt: this.isOver ? Date.now() : null },
      ownMoves: countOwnMoves(this.state, this.options.mines, this.#saved.givenMoves),
      playedAt: later(this.#saved),
    };
    if (this.isOver) {
      this.#clock = new Clock(ms);
      // A move that waited for the worker can end a game that was paused meanwhile.
      this.paused = 'no';
    }
    this.#runClock();
    this.#store();
    if (this.isOver) this.emit('ended', this.saved);
  }

  /**
   * Takes over what other tabs have done to this game. Returns whether that changed the board.
   * @param {SavedGame | null} copy
   * @returns {boolean}
   */
  catchUp(copy = storedGame(this.id)) {
    if (this.isOver) return false;
    if (!(copy && hasEnded(copy)) && isKnownToHaveEnded(this.id)) {
      if (storedGame(this.id)) return this.catchUp();
      this.emit('endedUnseen');
      return true;
    }
    if (!copy && isOnItsWay(this.id)) return true;
    const mine = this.saved;
    const merged = withKnownHelp(mergeCopies(mine, copy));
    const hasMoved = merged.save !== mine.save;
    if (hasMoved && !unlessDamaged(merged)) return false;
    if (!hasMoved && merged.playedAt === mine.playedAt) {
      this.#saved = { ...mine, provenance: merged.provenance };
      this.#clock.advanceTo(merged.clockMs);
      return false;
    }
    const wasWaiting = this.paused === 'while-away';
    this.#takeUp({ ...merged, flagMode: mine.flagMode, isLeft: false }, wasWaiting);
    keepTabGame('game', this.saved);
    if (this.isOver) this.emit('ended', this.saved);
    this.emit(hasMoved ? 'caughtUp' : 'paused');
    this.emit('pencil');
    return hasMoved;
  }

  /**
   * From now on the game sets no record, in any tab or backup.
   * @param {Partial<Pick<SavedGame['provenance'], 'assisted' | 'origin'>>} help
   */
  noteHelp(help) {
    const { id } = this;
    this.catchUp();
    if (id === this.id && !this.isOver) this.#amend({ provenance: withHelpOf(this.provenance, help) });
  }

  noteArchived() {
    this.#saved = { ...this.#saved, isRecorded: true };
    keepTabGame('game', this.saved);
  }

  get flagMode() {
    return this.#saved.flagMode;
  }

  set flagMode(flagMode) {
    this.#amend({ flagMode });
    this.emit('flagMode');
  }

  /** @param {(pencil: SavedGame['pencil']) => SavedGame['pencil']} change is given the marks as any tab last left them */
  changePencil(change) {
    if (this.catchUp() || this.state.status !== 'playing' || this.paused !== 'no') return;
    this.#amend({ pencil: change(this.#saved.pencil), playedAt: later(this.#saved) });
    this.emit('pencil');
  }

  /** While the board is out of sight, the game is paused; it then waits to be resumed. */
  set isAway(/** @type {boolean} */ isAway) {
    this.#isAway = isAway;
    const pauses = isAway && this.inProgress && this.paused === 'no';
    this.#runClock();
    if (!pauses) return;
    this.#amend({});
    this.emit('paused');
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.catchUp();
    if (!this.inProgress || paused === (this.paused !== 'no')) return;
    this.paused = paused ? 'by-player' : 'no';
    this.#runClock();
    this.#amend({ paused, playedAt: later(this.#saved) });
    this.emit('paused');
  }

  /** @param {Partial<SavedGame>} changes */
  #amend(changes) {
    this.catchUp();
    this.#saved = { ...this.#saved, ...changes };
    if (this.isOver) keepTabGame('game', this.saved);
    else this.#store();
  }

  /** @param {SavedGame} saved */
  #takeUp(saved, keepsWaiting = false) {
    if (saved.save !== this.#saved.save || saved.id !== this.id) {
      const game = Game.load(saved.save);
      this.queue.abandon();
      this.game.free();
      this.game = game;
      this.options = game.options();
      this.state = game.state();
      this.lastCell = undefined;
    }
    this.#saved = saved;
    this.#clock = new Clock(saved.clockMs);
    this.paused = !this.inProgress ? 'no' : saved.paused ? 'by-player' : keepsWaiting ? 'while-away' : 'no';
    this.#runClock();
    this.queue.prepare();
  }

  #runClock() {
    if (this.#isAway && this.inProgress && this.paused === 'no') this.paused = 'while-away';
    // Most of a puzzle can be thought out before any move.
    const isPondered = this.state.puzzle !== null && !this.isOver && !this.#isAway;
    this.#clock.running = (this.inProgress || isPondered) && this.paused === 'no' && !this.#isClockHeld;
  }

  #store() {
    keepTabGame('game', this.saved);
    keepGame(this.saved);
  }
}

/**
 * Now, or just after the game was last played if the device's clock has been set back.
 * @param {SavedGame} game
 */
const later = ({ playedAt }) => Math.max(Date.now(), playedAt + 1);

/** @param {import('../engine/core.js').State} state */
const flagsOn = ({ tiles }) => [...tiles.keys()].filter((cell) => tiles[cell] === Tile.Flag);
