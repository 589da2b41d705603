/** The hint panel. It stays open while the player moves, so that the board does not shift under their hand. */
import { isOpened } from '../engine/core.js';
import { runJob } from '../engine/jobs.js';
import { explainError, t } from '../language.js';
import { button, el, fill } from '../ui/dom.js';
import { announce, nudge } from '../ui/notices.js';
import { Pager } from './pager.js';
import { flagPages, hintPages } from './pages.js';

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
  /** @type {(click: import('../engine/core.js').Click, outcome: import('../engine/core.js').Outcome) => void} */
  function follow({ cell }, { kind }) {
    if (kind === 'nothing' || cell === null) return;
    if (isOpened(session.state.tiles[cell]) || !adviser.outlivesMarkOn(cell)) wait();
  }
  session.on('moved', follow, panel);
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
  /** @type {Pager | null} */
  let pager = null;
  /** @type {import('../../pkg/minesweeper.js').FlagCheck | null} While the advice on show is about flags. */
  let flagCheck = null;
  let isAsked = false;

  function forget() {
    isAsked = false;
    job.abort();
    pager?.close();
    pager = flagCheck = null;
  }

  /** @param {ConstructorParameters<typeof Pager>[1]} pages */
  function show(pages, end = /** @type {ConstructorParameters<typeof Pager>[2]} */ ({ run: done })) {
    const { activeElement } = document;
    const hadFocus = body.contains(activeElement) || (activeElement?.contains(body) && activeElement !== document.body);
    pager?.close();
    pager = new Pager(board, pages, end);
    fill(body, pager.element);
    if (hadFocus) /** @type {HTMLElement} */ (body.querySelector('#page-forward')).focus();
  }

  /** @param {import('../../pkg/minesweeper.js').Hint} hint */
  function advise(hint) {
    function showMove() {
      flagCheck = null;
      show(hintPages(board, hint));
    }
    flagCheck = hint.flagCheck;
    if (!flagCheck) showMove();
    // A wrong flag stands on a safe cell, so its proof is a move as well.
    else
      show(
        flagPages(board, flagCheck),
        flagCheck.fault === 'wrong' ? undefined : { run: showMove, onward: t('hint.ask-move') },
      );
  }

  /**
   * A proof rests on numbers, which no flag changes. What is said of flags holds only as long as they stay.
   * @param {number} cell
   */
  const outlivesMarkOn = (cell) =>
    pager !== null &&
    (!flagCheck || flagCheck.sentences.some(({ depth, mines }) => depth === 0 && mines.includes(cell)));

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
      advise(hint);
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

  return { ask, next, forget, outlivesMarkOn };
}
