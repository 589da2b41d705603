/** The hint panel. It stays open while the player moves, so that the board does not shift under their hand. */
import { runJob } from '../engine/jobs.js';
import { explainError, t } from '../language.js';
import { button, el, fill } from '../ui/dom.js';
import { announce, nudge } from '../ui/notices.js';
import { makePager } from './pager.js';
import { hintPages } from './pages.js';

/** @type {(() => void) | null} What asking again does while the panel is open. */
let goOn = null;

/** @param {import('../app.js').App} app */
export async function askForHint(app) {
  const { session, board, dock } = app;
  if (!app.isHome) return board.scene.hint?.();
  if (goOn) return goOn();
  if (session.isOver) return (await import('./review.js')).openReview(app, { save: session.game.save() });
  if (session.state.status === 'ready') return nudge(t(firstClickAdvice(session)), 4000);
  session.resume();

  const body = el('div', { class: 'stack proof' });
  const panel = dock.open('hint', t('hint'), body);
  const adviser = makeAdviser(board, body, () => dock.dismiss());
  function ask() {
    session.amend({ assisted: true });
    adviser.ask(session.lastCell);
  }
  function wait() {
    adviser.forget();
    fill(body, el('p', { class: 'quiet' }, t('hint.moved')), button(t('hint.again'), ask, 'primary'));
  }
  const stop = session.on('moved', (_, { kind }) => kind !== 'nothing' && !panel.aborted && wait());
  goOn = () => adviser.next() || ask();
  panel.addEventListener('abort', () => {
    stop();
    adviser.forget();
    goOn = null;
  });
  ask();
}

/** @param {import('../play/session.js').Session} session */
function firstClickAdvice({ story, options }) {
  if (story.startCell !== null) return 'hint.start-marked';
  return story.origin === 'dealt' && !story.assisted && options.deal !== 'random'
    ? 'hint.start-anywhere'
    : 'hint.start-blind';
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
    pager = null;
    board.overlay({ marks: new Map() });
  }

  /** @param {number} [near] */
  async function ask(near) {
    forget();
    isAsked = true;
    job = new AbortController();
    const { signal } = job;
    fill(body, el('p', { class: 'quiet' }, t('thinking')));
    try {
      const hint = await runJob('hint', [board.scene.position(), near], { signal });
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
