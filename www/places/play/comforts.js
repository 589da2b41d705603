/** The comforts that act by themselves: the look of numbers, and autopilot. */
import { setLayer } from '../../board/layers.js';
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
    if (!(dimNumbers || markOverflagged) || session.isOver) return setLayer(board, 'numbers', null);
    const unwanted = dimNumbers ? NumberState.Overflagged : NumberState.Spent;
    const states = session.game.numberStates();
    const numbers =
      dimNumbers && markOverflagged ? states : states.map((state) => (state === unwanted ? NumberState.Plain : state));
    setLayer(board, 'numbers', { numbers });
  }
  board.on('changed', mark, life);
  settingsEvents.on('change', mark, life);
  mark();
}

/** @type {Part} */
function flyAutopilot({ session, dock }, life) {
  let timer = 0;
  let hasMovedSinceHint = false;
  /** Since it last came to rest. A screen reader hears of them once, and not at every round. */
  let opened = 0;

  function schedule(ms = ROUND_MS.own) {
    clearTimeout(timer);
    if (settings.autopilot && !life.aborted) timer = window.setTimeout(fly, ms);
  }

  function fly() {
    // Behind a dialog nobody would see it, and it would put a hint out of date before that is read.
    if (document.querySelector('dialog[open]') || (dock.name === 'hint' && !hasMovedSinceHint)) return schedule();
    if (session.runAutopilot()) return;
    if (opened > 0 && !session.isOver) announce(t('said.autopilot', { n: opened, left: session.state.minesLeft }));
    opened = 0;
  }

  /** @type {(click: unknown, outcome: import('../../engine/core.js').Outcome, aid?: string) => void} */
  function follow(_, outcome, aid) {
    if (aid === 'autopilot') opened += outcome.opened;
    else hasMovedSinceHint = true;
    schedule();
  }

  function startAfresh() {
    opened = 0;
    schedule();
  }

  session.on('moved', follow, life);
  for (const event of /** @type {const} */ (['replaced', 'paused'])) session.on(event, startAfresh, life);
  session.on('caughtUp', () => schedule(ROUND_MS.afterOtherTab), life);
  dock.on(
    'ended',
    () => {
      hasMovedSinceHint = false;
    },
    life,
  );
  session.queue.on('done', () => schedule(), life);
  settingsEvents.on('change', () => schedule(), life);
  life.addEventListener('abort', () => clearTimeout(timer));
  schedule();
}
