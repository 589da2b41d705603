/** The three parts that every panel works with, and the few things that take more than one of them. */
import { Board } from './board/board.js';
import { Game } from './engine/core.js';
import { t } from './language.js';
import { LEVELS, optionsFor } from './play/levels.js';
import { Session } from './play/session.js';
import { loadCurrent } from './store/current.js';
import { changeSettings, settings } from './store/settings.js';
import { confirmFirst } from './ui/dialog.js';
import { Dock } from './ui/dock.js';
import { focusBoard } from './ui/dom.js';
import { notifyError } from './ui/notices.js';

export class App {
  session = new Session(firstGame());
  dock = new Dock();

  constructor() {
    const { session, dock } = this;
    const saved = loadCurrent();
    if (saved) session.restore(saved);
    else session.prepare();
    // Two tabs that came back to one untouched game would otherwise be dealt the same mines.
    if (saved && session.state.moves === 0 && session.options.seed)
      session.adopt(new Game({ ...session.options, seed: undefined }));
    const board = new Board(session);
    this.board = board;
    session.on('replaced', () => {
      dock.close();
      board.show(session);
    });
    session.on('moved', ({ cell }) => this.isHome && board.refresh(cell));
    session.on('undone', () => {
      dock.shield();
      dock.close();
      board.refresh(null);
    });
    const placeDock = () => dock.standBeside(board.camera.widestFit);
    board.on('changed', placeDock);
    placeDock();
    dock.on('lostFocus', focusBoard);
    dock.on('ended', () => board.camera.isBorrowed && board.look((camera) => camera.giveBack()));
  }

  /** Whether the board shows the player's own game. */
  get isHome() {
    return this.board.scene === this.session;
  }

  /** What a new game is by default: like the one in play, unless that board came from elsewhere. */
  get usual() {
    const { story, options, noGuess } = this.session;
    return story.origin === 'dealt' ? { level: options, noGuess } : settings;
  }

  /**
   * Throws, and keeps the game, if the level has more mines than the first-click rule allows.
   * @param {import('./play/levels.js').Level} level
   */
  newGame({ width, height, mines } = this.usual.level, noGuess = this.usual.noGuess) {
    this.session.adopt(new Game(optionsFor({ width, height, mines }, noGuess)));
    changeSettings({ level: { width, height, mines }, noGuess });
  }

  /** Changed rules hold from the next game, which is this one if it has not begun. */
  applyRules() {
    if (this.session.state.status === 'ready' && this.session.story.origin === 'dealt') this.newGame();
  }

  /** Resolves to whether the game may be replaced, asking if it is under way. */
  async mayReplaceGame() {
    return !this.session.inProgress || confirmFirst(t('replace.title'), t('replace.question'), t('replace.yes'));
  }

  /**
   * Shows another scene for as long as the dock's panel lives. The player's game waits, paused.
   * @param {import('./board/board.js').Scene} scene its game is freed afterwards
   * @param {AbortSignal} panel
   */
  visit(scene, panel) {
    this.session.cancelDeal();
    this.board.show(scene);
    this.session.pause('while-away');
    this.dock.focus();
    panel.addEventListener('abort', () => {
      this.board.show(this.session);
      scene.game.free();
    });
  }
}

function firstGame() {
  try {
    return new Game(optionsFor(settings.level, settings.noGuess));
  } catch (error) {
    notifyError(error);
    return new Game(optionsFor(LEVELS.beginner, settings.noGuess));
  }
}
