/** A hint on the player's game. */
import { isFair, isOpened } from '../engine/core.js';
import { wordsFrom } from '../language.js';
import { endNudge, nudge } from '../ui/notices.js';
import { noteOpened } from '../ui/opened.js';
import { makeAdviser } from './adviser.js';
import { marksOf } from './proof-sentences.js';

const t = wordsFrom('hints');

/** @type {(() => void) | null} What asking again does while the panel is open. */
let goOn = null;

/** @param {import('../app.js').App} app whose game is not over */
export function askForHint(app) {
  const { session, dock } = app;
  if (session.state.status === 'ready') return nudge(t(firstClickAdvice(session)), 4000);
  session.setPaused(false);
  if (goOn) return goOn();

  endNudge();
  const panel = dock.open('hint', t('hint'));
  noteOpened(() => dock.dismiss(), panel);
  const adviser = makeAdviser(app, () => dock.dismiss());
  const ask = () => adviser.ask(session.lastCell);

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
  goOn = () => adviser.next() || ask();
  panel.addEventListener('abort', () => {
    adviser.forget();
    goOn = null;
  });
  ask();
}

/** @param {import('../play/session.js').Session} session */
function firstClickAdvice({ saved, isUndealt, options }) {
  if (saved.startCell !== null) return 'hint.start-marked';
  return isFair(options) || (isUndealt && options.deal !== 'random') ? 'hint.start-anywhere' : 'hint.start-blind';
}
