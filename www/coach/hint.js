/** A hint on the player's game. */
import { isFair, isOpened } from '../engine/core.js';
import { wordsWith } from '../words/parts.js';
import { makeAdviser } from './adviser.js';
import { marksOf } from './proof-sentences.js';

const wordsOn = wordsWith('hints');

/** @typedef {import('../game/click-queue.js').LiveGame} LiveGame */

/** @type {WeakMap<object, () => unknown>} By dock, what asking again does while the panel is open. */
const goingOn = new WeakMap();

/** @type {(where: import('./pager.js').Where, session: LiveGame) => unknown} The game must not be over. */
export function askForHint(where, session) {
  const { board, dock } = where;
  const [{ t }, { nudge, endNudge, opened }] = [wordsOn(board), board.host];
  if (session.state.status === 'ready') return nudge(t(firstClickAdvice(session)), 4000);
  const goOn = goingOn.get(dock);
  if (goOn) return goOn();

  endNudge();
  const panel = dock.open('hint', t('hint'));
  opened.note(() => dock.dismiss(), panel);
  const adviser = makeAdviser(where, () => dock.dismiss());
  const press = () => adviser.press(session.queue.lastCell);

  /** Once a cell is opened the words are out of date, but a cell that was ticked is as safe as ever. */
  function keepTicks() {
    const safe = adviser.ticked().filter((cell) => !isOpened(session.state.tiles[cell]));
    if (safe.length === 0) return dock.close();
    adviser.forget();
    adviser.show([{ text: t('hint.answer', { n: safe.length }), marks: marksOf({ safe }) }]);
  }
  /** @type {(click: import('../engine/core.js').Click, outcome: import('../engine/core.js').Outcome) => void} */
  function follow({ cell }, { kind }) {
    if (kind === 'nothing' || cell === null) return;
    if (kind === 'opened') keepTicks();
    else if (!adviser.outlivesMarkOn(cell)) dock.close();
  }
  session.on('moved', follow, panel);
  session.on('caughtUp', () => dock.close(), panel);
  goingOn.set(dock, press);
  panel.addEventListener('abort', () => {
    adviser.forget();
    goingOn.delete(dock);
  });
  press();
}

/** @param {LiveGame} session */
function firstClickAdvice({ saved, isUndealt, options }) {
  if (saved.startCell !== null) return 'hint.start-marked';
  return isFair(options) || (isUndealt && options.deal !== 'random') ? 'hint.start-anywhere' : 'hint.start-blind';
}
