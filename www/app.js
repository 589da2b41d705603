/** The parts that every place works with, and the few things that take more than one of them. */
import { Board } from './board/board.js';
import { load } from './download.js';
import { inspect } from './engine/core.js';
import { languageEvents, t } from './language.js';
import { Archiver } from './play/archiver.js';
import { optionsFor } from './play/levels.js';
import { chooseLevel, freshGame, gameOfVisit, nextOptions } from './play/next-game.js';
import { PathTracer } from './play/path-tracer.js';
import { Session } from './play/session.js';
import { Router } from './router.js';
import { dailyKind, today } from './store/days.js';
import { storedGame, unlessDamaged } from './store/games.js';
import { isKnownToHaveEnded, noteQuit } from './store/ledger.js';
import { placeOf } from './store/provenance.js';
import { hasEnded, mergeCopies } from './store/saved-game.js';
import { changeSettings, settings, settingsEvents } from './store/settings.js';
import { Dock } from './ui/dock.js';
import { byId, focusBoard } from './ui/dom.js';
import { announce, endNudge, notify, notifyError } from './ui/notices.js';

/**
 * @typedef {import('./store/saved-game.js').SavedGame} SavedGame
 * @typedef {(app: App, visit: import('./router.js').Visit) => void | Promise<void>} Place
 */

export class App {
  session = new Session(gameOfVisit());
  archiver = new Archiver();
  board = new Board(byId('board'));
  dock = new Dock();
  paths = new PathTracer(this.session);
  #request = new AbortController();

  /**
   * @param {(address: string) => (() => Promise<Place>) | undefined} findPlace
   * @param {(app: App, life: AbortSignal) => void} showGame puts the player's game on the board
   */
  constructor(findPlace, showGame) {
    const { session, archiver, board, dock } = this;
    /** @param {string} address */
    const findRoute = (address) => {
      const fetchPlace = findPlace(address);
      return fetchPlace && (async () => (await fetchPlace()).bind(null, this));
    };
    this.router = new Router(findRoute, { address: () => this.#gameAddress, show: (life) => showGame(this, life) });

    session.on('ended', (game) => archiver.archive(game));
    // Or a hint before the fatal move would save the streak.
    session.on('ended', (game) => game.provenance.assisted && session.state.status === 'lost' && noteQuit(game));
    archiver.on('archived', ({ id }) => id === session.id && session.isOver && session.noteArchived());
    if (session.isOver && !session.saved.isRecorded) archiver.archive(session.saved);
    else archiver.catchUp();
    session.on('endedUnseen', () => {
      session.open(freshGame(session.flagMode));
      this.router.refreshAddress();
      notify(t('game.ended-elsewhere'));
    });
    addEventListener('pageshow', () => session.catchUp());
    document.addEventListener('visibilitychange', () => document.hidden || session.catchUp());
    this.#followRules();
    this.#dropStaleRequests();
    languageEvents.on('translated', () => this.router.redraw().catch(notifyError));

    board.on('shown', endNudge);
    dock.on('lostFocus', focusBoard);
    dock.on('ended', () => board.giveBack());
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
   * Fetches a script that the player has just asked for. It rejects if they move on, or ask for another, first.
   * @template {object} Script
   * @param {Promise<Script>} importing
   */
  async load(importing) {
    this.#request.abort();
    this.router.giveUp();
    this.#request = new AbortController();
    const { signal } = this.#request;
    const script = await load(importing);
    signal.throwIfAborted();
    return script;
  }

  applyRules() {
    if (this.session.isUndealt) this.session.changeRules(nextOptions());
  }

  /**
   * Goes to a game. The one that was on the board stays among the unfinished ones.
   * @param {SavedGame} game
   * @param {{ givesUp?: boolean }} [options] drops that one instead
   */
  play(game, options) {
    const isBack = game.id === this.session.id;
    // A game that opens while another place has the board must not begin paused.
    this.session.isAway = document.hidden;
    if (!isBack) this.session.open(game, options);
    this.router.goHome();
  }

  /** @param {import('./play/levels.js').Level} [level] */
  newGame(level) {
    if (level) chooseLevel(level);
    this.play(freshGame(this.session.flagMode));
    // The next visit starts at the level that was started last, in whichever tab.
    chooseLevel(this.session.options);
  }

  /**
   * Goes back to an unfinished game, as any tab last played it. The next new game is then like it.
   * @param {SavedGame} known
   */
  resume(known) {
    const game = unlessDamaged(mergeCopies(storedGame(known.id) ?? known, known));
    if (!game) return;
    if (isKnownToHaveEnded(game.id) || hasEnded(game)) return void notify(t('game.ended-elsewhere'));
    if (game.provenance.origin === 'dealt') {
      const options = inspect(game.save, (loaded) => loaded.options());
      chooseLevel(options);
      changeSettings({ noGuess: options.deal === 'no-guess', fairness: options.fairness });
    }
    this.play({ ...game, paused: false });
    this.session.setPaused(false);
    focusBoard();
  }

  /**
   * Lends the board and the dock to a place, until the player closes its panel or goes elsewhere.
   * @param {import('./router.js').Visit} visit
   * @param {import('./board/source.js').Source & { free: () => void }} source is freed afterwards
   * @param {string} name of the panel
   * @param {string} title
   */
  lendBoard(visit, source, name, title) {
    if (visit.signal.aborted) source.free();
    const life = visit.arrive('board');
    this.dock.open(name, title);
    this.board.show(source);
    this.dock.focus();
    this.dock.on('dismissed', () => this.router.goHome({ isClosing: true }), life);
    life.addEventListener('abort', () => {
      this.dock.close();
      announce('');
      // Once the next place has the board.
      queueMicrotask(() => source.free());
    });
    return life;
  }

  /**
   * Makes a dialog a place, which the player leaves by closing it.
   * @template {{ close: () => void, closed: AbortSignal }} Dialog
   * @param {import('./router.js').Visit} visit
   * @param {() => Dialog} open
   */
  showAsPlace(visit, open) {
    const life = visit.arrive('dialog');
    const dialog = open();
    life.addEventListener('abort', dialog.close);
    dialog.closed.addEventListener('abort', () => life.aborted || this.router.leaveDialog());
    return dialog;
  }
}
