/** The comforts that act by themselves: the look of numbers, and autopilot. */
import { NumberState } from '../../engine/core.js';
import { t } from '../../language.js';
import { settings, settingsEvents } from '../../store/settings.js';
import { announce } from '../../ui/notices.js';

/** @typedef {(app: import('../../app.js').App, life: AbortSignal) => void} Part */

/** Between two rounds of autopilot: slow enough to follow. It leaves the lead to a tab that is playing the game. */
const ROUND_MS = { own: 70, afterOtherTab: 600 };

/** @type {Part} */
export function giveComforts(app, life) {
  markNumbers(app, life);
  flyAutopilot(app, life);
}

/** @type {Part} */
function markNumbers({ session, board }, life) {
  function mark() {
    const { dimNumbers, markOverflagged } = settings;
    if (!(dimNumbers || markOverflagged) || session.isOver) return board.setLayer('numbers', null);
    const unwanted = dimNumbers ? NumberState.Overflagged : NumberState.Spent;
    const states = session.game.numberStates();
    const numbers =
      dimNumbers && markOverflagged ? states : states.map((state) => (state === unwanted ? NumberState.Plain : state));
    board.setLayer('numbers', { numbers });
  }
  board.on('changed', mark, life);
  settingsEvents.on('change', mark, life);
  mark();
}

/** @type {Part} */
function flyAutopilot({ session }, life) {
  let timer = 0;
  /** Since it last came to rest. A screen reader hears of them once, and not at every round. */
  let [rounds, opened] = [0, 0];

  function schedule(ms = ROUND_MS.own) {
    clearTimeout(timer);
    if (settings.autopilot && !life.aborted) timer = window.setTimeout(fly, ms);
  }

  function fly() {
    // Behind a dialog nobody would see it.
    if (document.querySelector('dialog[open]')) return schedule();
    if (session.runAutopilot()) return;
    if (rounds > 0 && !session.isOver) announce(t('said.autopilot', { n: opened, left: session.state.minesLeft }));
    [rounds, opened] = [0, 0];
  }

  /** @type {(click: unknown, outcome: import('../../engine/core.js').Outcome, aid?: string) => void} */
  function follow(_, outcome, aid) {
    if (aid === 'autopilot') [rounds, opened] = [rounds + 1, opened + outcome.opened];
    schedule();
  }

  function startAfresh() {
    [rounds, opened] = [0, 0];
    schedule();
  }

  session.on('moved', follow, life);
  for (const event of /** @type {const} */ (['replaced', 'paused'])) session.on(event, startAfresh, life);
  session.on('caughtUp', () => schedule(ROUND_MS.afterOtherTab), life);
  session.queue.on('done', () => schedule(), life);
  settingsEvents.on('change', () => schedule(), life);
  life.addEventListener('abort', () => clearTimeout(timer));
  schedule();
}
