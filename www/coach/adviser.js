/** Fetches hints for whatever the board shows, and pages through them in the dock. */
import { runJob } from '../engine/jobs.js';
import { button, el } from '../widgets/dom.js';
import { wordsWith } from '../words/parts.js';
import { Pager } from './pager.js';
import { flagPages, hintPages } from './pages.js';

const wordsOn = wordsWith('hints');

/**
 * After `forget`, an answer still on its way is dropped.
 * @param {import('./pager.js').Where} where
 * @param {() => void} done
 * @param {[label: string, run: () => unknown]} [aside] a link beside every page
 */
export function makeAdviser(where, done, aside) {
  const { board, dock } = where;
  const { t, explainError } = wordsOn(board);
  let job = new AbortController();
  /** @type {Pager | null} */
  let pager = null;
  /** @type {import('../../pkg/minesweeper.js').FlagCheck | null} While the advice on show is about flags. */
  let flagCheck = null;
  let isAsked = false;
  let wantsAnswer = false;

  function forget() {
    isAsked = wantsAnswer = false;
    job.abort();
    pager?.close();
    pager = flagCheck = null;
  }

  /** @param {ConstructorParameters<typeof Pager>[1]} pages */
  function show(pages, end = /** @type {ConstructorParameters<typeof Pager>[2]} */ ({ run: done })) {
    pager?.close();
    pager = new Pager(where, pages, { ...end, aside });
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
        flagCheck.fault === 'wrong' ? undefined : { run: done, onward: [t('hint.ask-move'), showMove] },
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
    dock.say(el('p', { class: 'quiet' }, t('thinking')));
    dock.offer();
    try {
      const hint = await board.source.consult((position) => runJob('hint', [position, near], { signal }));
      signal.throwIfAborted();
      advise(hint);
      if (wantsAnswer) pager?.next();
    } catch (error) {
      if (signal.aborted) return;
      isAsked = false;
      dock.say(el('p', { class: 'bad' }, explainError(error)));
      dock.offer(button(t('done'), done));
      board.host.announce(explainError(error));
    }
  }

  /** @param {number} [near] What a press of Hint does: it asks, or goes on with the hint that is here or on its way. */
  function press(near) {
    if (!isAsked) return ask(near);
    pager?.next();
    wantsAnswer = true;
  }

  return { ask, press, show, forget, outlivesMarkOn, ticked: () => pager?.ticked ?? [] };
}
