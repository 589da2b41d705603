/** The hint panel. It stays open while the player moves, so that the board does not shift under their hand. */
import { runJob } from '../engine/jobs.js';
import { explainError, t } from '../language.js';
import { button, el, fill } from '../ui/dom.js';
import { announce, nudge } from '../ui/notices.js';
import { makePager } from './pager.js';
import { hintPages } from './pages.js';

/** @type {(() => void) | null} What asking again does while the panel is open. */
let goOn = null;

/** @param {import('../app.js').App} app whose game is not over */
export function askForHint({ session, board, dock }) {
  if (goOn) return goOn();
  if (session.state.status === 'ready') return nudge(t(firstClickAdvice(session)), 4000);
  session.setPaused(false);

  const body = el('div', { class: 'stack proof' });
  const panel = dock.open('hint', t('hint'), body);
  const adviser = makeAdviser(board, body, () => dock.dismiss());
  const ask = () => adviser.ask(session.lastCell);
  function wait() {
    adviser.forget();
    fill(body, el('p', { class: 'quiet' }, t('hint.moved')), button(t('hint.again'), ask, 'primary'));
  }
  session.on('moved', (_, { kind }) => kind !== 'nothing' && wait(), panel);
  session.on('caughtUp', wait, panel);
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
  return isUndealt && options.deal !== 'random' ? 'hint.start-anywhere' : 'hint.start-blind';
}

/**
 * Fetches a hint for the board's position into `body`. After `forget`, an answer still on its way is dropped.
 * @param {import('../board/board.js').Board} board
 * @param {HTMLElement} body
 * @param {() => void} done
 */
export function makeAdviser(board, body, done) {
  let job = new AbortController();
  /** @type {ReturnType<typeof makePager> | null} */
  let pager = null;
  let isAsked = false;

  function forget() {
    isAsked = false;
    job.abort();
    pager?.close();
    pager = null;
  }

  /** @param {number} [near] */
  async function ask(near) {
    forget();
    isAsked = true;
    job = new AbortController();
    const { signal } = job;
    fill(body, el('p', { class: 'quiet' }, t('thinking')));
    try {
      const hint = await board.source.consult((position) => runJob('hint', [position, near], { signal }));
      signal.throwIfAborted();
      pager = makePager(board, hintPages(board, hint), done);
      const hadFocus = document.activeElement?.contains(body) && document.activeElement !== document.body;
      fill(body, pager.element);
      if (hadFocus) body.querySelector('button')?.focus();
    } catch (error) {
      if (signal.aborted) return;
      isAsked = false;
      fill(body, el('p', { class: 'bad' }, explainError(error)), button(t('done'), done));
      announce(explainError(error));
    }
  }

  /** Returns whether there is a hint to go on with, here or on its way. */
  function next() {
    pager?.next();
    return isAsked;
  }

  return { ask, next, forget };
}
