/** The parts that every place works with, and the few things that take more than one of them. */
import { Board } from './board/board.js';
import { load } from './download.js';
import { inspect } from './engine/core.js';
import { dailyKind, today } from './game/days.js';
import { pageWords } from './language.js';
import { chooseLevel, freshGame, nextOptions } from './play/next-game.js';
import { optionsFor } from './play/options.js';
import { PathTracer } from './play/path-tracer.js';
import { Session } from './play/session.js';
import { Router } from './router.js';
import { isWorthKeeping } from './store/game.js';
import { placeOf } from './store/provenance.js';
import { settings, settingsEvents } from './store/settings.js';
import { tabState } from './store/tab.js';
import { endTrouble, reportTrouble } from './trouble.js';
import { announce, endNudge, guarded, notify, notifyError, nudge } from './ui/notices.js';
import { byId, focusBoard, gate, opened } from './ui/page.js';
import { Dock } from './widgets/dock.js';

/**
 * @typedef {import('./store/game.js').SavedGame} SavedGame
 * @typedef {(app: App, visit: import('./router.js').Visit) => void | Promise<void>} Place
 */

/** @type {import('./board/host.js').Host} */
const PAGE = {
  root: document,
  words: pageWords,
  controls: settings,
  room: () => [innerWidth, innerHeight],
  gate,
  opened,
  announce,
  nudge,
  endNudge,
  notify,
  guarded,
  load,
};

export class App {
  board = new Board(byId('board'), PAGE);
  dock = new Dock(PAGE);
  /** Whether this tab had a game before the page was loaded. */
  #isReload;
  #request = new AbortController();

  /**
   * @param {SavedGame} game
   * @param {(address: string) => Promise<Place | undefined>} fetchPlace gives nothing for an address that is not ours
   * @param {(app: App, life: AbortSignal) => void} showGame puts the player's game on the board
   */
  constructor(game, fetchPlace, showGame) {
    this.#isReload = tabState().game === game.id;
    this.session = new Session(game);
    this.paths = new PathTracer(this.session);
    const { board, dock } = this;
    /** @param {string} address */
    const fetchRoute = async (address) => (await fetchPlace(address))?.bind(null, this);
    this.router = new Router(fetchRoute, { address: () => this.#gameAddress, show: (life) => showGame(this, life) });

    this.#followRules();
    this.#dropStaleRequests();
    pageWords.on('translated', () => this.router.redraw().catch(notifyError));

    board.on('shown', endNudge);
    board.on('shaped', (error) =>
      error ? reportTrouble('shape', { error, lead: 'board.missing' }) : endTrouble('shape'),
    );
    dock.on('lostFocus', focusBoard);
    dock.on('ended', () => board.giveBack());
  }

  /** Goes to where the address says. */
  start() {
    const { provenance, saved, isOver } = this.session;
    // After midnight, `#daily` names another board than the one that is under way in this tab.
    const isAtDaily = this.#isReload && provenance.day && location.hash === `#${dailyKind(provenance)}`;
    if (isAtDaily && !isOver && isWorthKeeping(saved)) this.router.refreshAddress();
    return this.router.start();
  }

  get #gameAddress() {
    const { provenance } = this.session;
    if (!provenance.day) return placeOf(provenance) === 'puzzles' ? '#puzzles' : '';
    return `#${dailyKind(provenance)}${provenance.day === today() ? '' : `=${provenance.day}`}`;
  }

  /** Changed rules hold from the next game, which is this one if it has not begun. */
  #followRules() {
    const currentRules = () =>
      JSON.stringify(optionsFor(settings.level), ['deal', 'grade', 'winByFlags', 'fairness']) +
      JSON.stringify(settings.bbbvRanges);
    let rules = currentRules();
    settingsEvents.on('change', () => {
      if (rules === currentRules()) return;
      rules = currentRules();
      this.applyRules();
    });
  }

  /** What the player asked for and then played past, or escaped from, must not turn up later. */
  #dropStaleRequests() {
    const moveOn = () => {
      // Even a second abort makes an exception, stack and all, and every move comes here.
      if (!this.#request.signal.aborted) this.#request.abort();
      this.router.giveUp();
    };
    this.session.on('moved', (_click, _outcome, aid) => aid === 'autopilot' || moveOn());
    addEventListener('keydown', ({ key }) => key === 'Escape' && moveOn());
    this.board.on('shown', () => this.#request.abort());
  }

  /**
   * Waits for what the player has just asked for. It rejects if they move on, or ask for anything else, first.
   * @template Result
   * @param {Promise<Result>} work
   */
  async request(work) {
    this.#request.abort();
    this.router.giveUp();
    this.#request = new AbortController();
    const { signal } = this.#request;
    const result = await work;
    signal.throwIfAborted();
    return result;
  }

  /**
   * The same for a script.
   * @template {object} Script
   * @param {Promise<Script>} importing
   */
  load(importing) {
    return this.request(load(importing));
  }

  applyRules() {
    if (this.session.takesNewRules) this.session.changeRules(nextOptions());
  }

  /**
   * Goes to a game.
   * @param {SavedGame} game
   * @param {import('./play/session.js').Fate} [fate] of the one that was on the board
   */
  play(game, fate) {
    const isBack = game.id === this.session.id;
    // A game that opens while another place has the board must not begin paused.
    this.session.isAway = document.hidden;
    this.router.goHome({ prepare: () => isBack || this.session.open(game, fate) });
  }

  /** @param {import('./game/levels.js').Level} [level] */
  newGame(level) {
    if (level) chooseLevel(level);
    const { session, board } = this;
    // A game that waits behind a review or a lesson is not given up, and the bar leads back to a daily or a puzzle.
    const isInItsPlace = board.source.model === session.game && placeOf(session.provenance) === 'play';
    this.play(freshGame(session.flagMode), isInItsPlace ? 'given-up' : 'live');
    // The next visit starts at the level that was started last, in whichever tab.
    chooseLevel(this.session.options);
  }

  /**
   * Goes back to an unfinished game. The next new game is then of its level, and under the rules that are chosen.
   * @param {SavedGame} game
   */
  resume(game) {
    if (game.provenance.origin === 'dealt') chooseLevel(inspect(game.save, (loaded) => loaded.options()));
    this.play(game);
    this.session.setPaused(false);
    focusBoard();
  }
}
