/** "Watch it play": the engine on a board of its own, so that the player's game and records are untouched. */
import { Game } from '../engine/core.js';
import { runJob } from '../engine/jobs.js';
import { Tile } from '../engine/tiles.js';
import { explainError, percent, t } from '../language.js';
import { actions, button, el, fill } from '../ui/dom.js';
import { field } from '../ui/fields.js';
import { marksOf, reasonInWords } from './pages.js';

/** The wait between moves at each step of the speed control. */
const DELAYS_MS = [1500, 700, 300, 120, 40, 0];
/** A guess comes with a sentence, so it stays this many times as long. */
const GUESS_LINGERS = 8;
const LONGEST_WAIT_MS = 4000;
let speed = 3;

class Demonstration {
  ms = 0;

  /** @param {import('../play/levels.js').Level} level */
  constructor({ width, height, mines }) {
    this.game = new Game({ width, height, mines, deal: 'safe' });
    this.state = this.game.state();
  }

  /** It is only watched. */
  play() {}

  position() {
    return this.game.position();
  }

  timeMs() {
    return this.ms;
  }

  /** @type {(action: 'reveal' | 'flag', cell: number) => void} */
  move(action, cell) {
    this.game.play({ action, cell }, this.ms);
  }
}

/** @param {import('../app.js').App} app */
export async function watchItPlay(app) {
  const { board, dock } = app;
  const scene = new Demonstration(app.session.options);
  const words = el('p', { role: 'status' }, t('watch.begin'));
  const slider = el('input', { type: 'range', min: 0, max: DELAYS_MS.length - 1, value: speed });
  slider.oninput = () => {
    speed = slider.valueAsNumber;
  };
  /** @type {(() => void) | null} */
  let wake = null;
  let isPaused = false;
  const toggle = button(t('pause'), () => {
    isPaused = !isPaused;
    toggle.textContent = t(isPaused ? 'resume' : 'pause');
    wake?.();
  });
  const buttons = actions(
    toggle,
    button(t('watch.again'), () => watchItPlay(app)),
  );
  const signal = dock.open(
    'watch',
    t('watch'),
    el('div', { class: 'stack proof' }, words, field(t('speed'), slider), buttons),
  );
  app.visit(scene, signal);

  /** @param {number} ms */
  async function rest(ms) {
    await new Promise((resolve) => setTimeout(resolve, ms));
    while (isPaused) {
      await new Promise((resolve) => {
        wake = () => resolve(null);
      });
    }
    signal.throwIfAborted();
    scene.ms += ms;
  }

  async function step() {
    const position = scene.position();
    const [move, odds] = await Promise.all([
      runJob('bestMove', [position], { signal }),
      runJob('probabilities', [position], { signal }),
    ]);
    const isGuess = move.reason !== 'safe' && scene.state.status === 'playing';
    if (isGuess) fill(words, `${t('watch.guess', { risk: percent(move.risk) })} ${reasonInWords(move)}`);
    board.overlay({ marks: marksOf({ target: isGuess ? [move.cell] : [] }) });
    if (board.camera.overflows) board.look((camera) => camera.bringIntoView(move.cell));
    await rest(Math.min(LONGEST_WAIT_MS, DELAYS_MS[speed] * (isGuess ? GUESS_LINGERS : 1)));
    for (const [cell, chance] of odds.entries())
      if (chance === 1 && scene.state.tiles[cell] !== Tile.FLAG) scene.move('flag', cell);
    scene.move('reveal', move.cell);
    scene.state = scene.game.state();
    board.overlay({ marks: new Map() });
    board.refresh(move.cell);
    if (scene.state.status === 'lost') fill(words, t('watch.lost', { risk: percent(move.risk) }));
    else if (scene.state.status === 'won') fill(words, t('watch.won'));
    else if (isGuess) fill(words, t('watch.survived', { risk: percent(move.risk) }));
  }

  try {
    while (scene.state.status === 'ready' || scene.state.status === 'playing') await step();
  } catch (error) {
    fill(words, explainError(error));
  }
  if (document.activeElement === toggle) dock.focus();
  toggle.remove();
}
