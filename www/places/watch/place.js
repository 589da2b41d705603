/** "Watch it play": the engine on a board of its own, so that the player's game and records are untouched. */
import { setLayer } from '../../board/layers.js';
import { reasonInWords } from '../../coach/pages.js';
import { marksOf } from '../../coach/proof-sentences.js';
import { Game, maxMines, positionInQuestion, Tile } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { percent } from '../../format.js';
import { explainError, wordsFrom } from '../../language.js';
import { optionsFor } from '../../play/options.js';
import { button, el, fill, setUsable } from '../../widgets/dom.js';
import '../../ui/later-styles.js';
import { lendBoard } from '../common/lend-board.js';

const t = wordsFrom('menus', 'play', 'review');

/** The wait between moves at each step of the speed control. */
const DELAYS_MS = [1500, 700, 300, 120, 40, 0];
/** A guess comes with a sentence, so it stays this many times as long. */
const GUESS_LINGERS = 8;
const LONGEST_WAIT_MS = 4000;
let speed = 3;

class Demonstration {
  clock = { ms: 0, isPaused: false };
  /** @type {import('../../board/source.js').Offers} */
  offers = { odds: true };

  /** @param {import('../../game/levels.js').Level} level */
  constructor(level) {
    const options = optionsFor(level);
    const mines = Math.min(level.mines, maxMines(level.width, level.height, options.deal, level.shape));
    // It flags only to show what it knows, which must not end the game. And it is here to show real guesses.
    this.model = new Game({ ...options, mines, winByFlags: false, questionMarks: false, fairness: 'off' });
    this.state = this.model.state();
    this.caption = { level: this.model.options() };
  }

  /** @type {import('../../board/source.js').Source['consult']} */
  consult = (ask) => ask(positionInQuestion(this.model));

  /** @type {(first: number, signal: AbortSignal) => Promise<void>} A no-guess board is the worker's to make. */
  async deal(first, signal) {
    const options = this.model.options();
    if (options.deal !== 'no-guess') return;
    const place = /** @type {const} */ ([first % options.width, Math.floor(first / options.width)]);
    this.model.accept(await runJob('dealBoard', [options, ...place], { signal }));
  }

  /** @type {(action: 'reveal' | 'flag', cell: number) => void} */
  move(action, cell) {
    this.model.play({ action, cell }, this.clock.ms);
  }

  free() {
    this.model.free();
  }
}

/** @type {import('../../app.js').Place} */
export async function openWatch(app, visit) {
  const { board } = app;
  const demonstration = new Demonstration(app.session.options);
  const { clock, offers } = demonstration;
  const words = el(
    'p',
    { role: 'status' },
    t(demonstration.model.options().deal === 'no-guess' ? 'watch.begin-no-guess' : 'watch.begin'),
  );
  const slider = el('input', {
    type: 'range',
    min: 0,
    max: DELAYS_MS.length - 1,
    value: speed,
    'aria-label': t('speed'),
    title: t('speed'),
  });
  slider.oninput = () => {
    speed = slider.valueAsNumber;
  };
  /** @type {(() => void) | null} */
  let wake = null;
  offers.restart = () => app.router.go('#watch', 'again');
  offers.pause = () => {
    clock.isPaused = !clock.isPaused;
    toggle.textContent = t(clock.isPaused ? 'resume' : 'pause');
    board.emit('changed');
    wake?.();
  };
  const toggle = button(t('pause'), () => offers.pause?.());
  const signal = lendBoard(app, visit, demonstration, 'watch', t('watch'));
  app.dock.say(words);
  app.dock.offer(toggle, slider, button(t('watch.again'), offers.restart));

  /** @param {number} ms */
  async function rest(ms) {
    await new Promise((resolve) => setTimeout(resolve, ms));
    while (clock.isPaused) {
      await new Promise((resolve) => {
        wake = () => resolve(null);
      });
    }
    signal.throwIfAborted();
    clock.ms += ms;
  }

  async function step() {
    const position = demonstration.model.position();
    const [move, odds] = await Promise.all([
      runJob('bestMove', [position], { signal }),
      runJob('probabilities', [position], { signal }),
    ]);
    if (demonstration.state.status === 'ready') await demonstration.deal(move.cell, signal);
    const isGuess = move.reason !== 'safe' && demonstration.state.status === 'playing';
    if (isGuess) fill(words, `${t('watch.guess', { risk: percent(move.risk) })} ${reasonInWords(app.board, move)}`);
    setLayer(board, 'watch', { marks: marksOf({ target: isGuess ? [move.cell] : [] }) });
    if (board.camera.overflows) board.look((camera) => camera.bringIntoView(move.cell));
    await rest(Math.min(LONGEST_WAIT_MS, DELAYS_MS[speed] * (isGuess ? GUESS_LINGERS : 1)));
    for (const [cell, chance] of odds.entries())
      if (chance === 1 && demonstration.state.tiles[cell] !== Tile.Flag) demonstration.move('flag', cell);
    demonstration.move('reveal', move.cell);
    demonstration.state = demonstration.model.state();
    setLayer(board, 'watch', null);
    board.refresh(move.cell);
    if (demonstration.state.status === 'lost') fill(words, t('watch.lost', { risk: percent(move.risk) }));
    else if (demonstration.state.status === 'won') fill(words, t('watch.won'));
    else if (isGuess) fill(words, t('watch.survived', { risk: percent(move.risk) }));
  }

  try {
    while (demonstration.state.status === 'ready' || demonstration.state.status === 'playing') await step();
  } catch (error) {
    if (signal.aborted) return;
    const { grade } = demonstration.model.options();
    const lacksGrade = grade && Object(error).code === 'no-board-found';
    fill(words, lacksGrade ? t('no-board.of-grade', { grade: t(`grade.${grade}`) }) : explainError(error));
  }
  offers.pause = undefined;
  board.emit('changed');
  setUsable(toggle, false);
}
