/** What the strip says at the end of a game: one thing, with one main action. The rest is in its sheet. */
import { load } from '../../download.js';
import { Tile } from '../../engine/core.js';
import { paragraph, seconds } from '../../format.js';
import { explainError, pageWords, t } from '../../language.js';
import { aidsInWords } from '../../play/names.js';
import { practiceOf, retryOf } from '../../play/next-game.js';
import { announce, guarded, notifyError } from '../../ui/notices.js';
import { byId } from '../../ui/page.js';
import { actions, button, el, fill } from '../../widgets/dom.js';
import { backToReview, reviewGame, shareGame } from './actions.js';

/**
 * @typedef {import('../../app.js').App} App
 * @typedef {object} Telling What a race has to say in place of the usual.
 * @property {string} [title] which then stands for the time as well
 * @property {boolean} [isWin] A race can be lost on a board that is cleared.
 * @property {import('../../widgets/dom.js').Child[]} words
 * @property {HTMLElement} main
 * @property {HTMLElement} section of the sheet
 */

/** @type {(app: App, life: AbortSignal) => void} */
export function showResults(app, life) {
  const { session, dock } = app;
  const reopen = byId('reopen');
  /** @param {boolean} [isNews] the game has ended this moment */
  function show(isNews = false) {
    reopen.hidden = true;
    if (!session.isOver) return;
    if (session.state.puzzle && session.state.status === 'won')
      showFetched(load(import('../puzzles/result.js')), ({ showSolved }) => showSolved(app, isNews));
    else if (session.saved.ghost || session.provenance.match)
      showFetched(load(import('../race/result.js')), ({ tellRace }) => showResult(app, isNews, tellRace(app)));
    else showResult(app, isNews);
  }
  /** @type {<Script>(loading: Promise<Script>, showWith: (script: Script) => void) => void} */
  function showFetched(loading, showWith) {
    const [{ id }, hadFocus] = [session, document.activeElement === reopen];
    loading
      .then((script) => {
        if (id !== session.id || life.aborted) return;
        showWith(script);
        if (hadFocus) dock.focus();
      })
      .catch(notifyError);
  }
  session.on('moved', (_, outcome) => outcome.kind !== 'nothing' && show(true), life);
  for (const event of /** @type {const} */ (['replaced', 'caughtUp'])) session.on(event, () => show(), life);
  pageWords.on('translated', () => (session.isOver ? show() : dock.close()), life);
  dock.on('dismissed', () => reopen.toggleAttribute('hidden', !session.isOver), life);
  const showAgain = () => {
    show();
    dock.focus();
  };
  reopen.addEventListener('click', showAgain, { signal: life });
  life.addEventListener('abort', () => reopen.toggleAttribute('hidden', true));
  show();
}

/** @type {(app: App, isNews: boolean, race?: Telling) => void} */
function showResult(app, isNews, race) {
  const { session, dock } = app;
  const won = session.state.status === 'won';
  const summary = session.game.summary();
  const title = race?.title ?? t(won ? 'result.won' : 'result.lost');
  const panel = dock.open('result', title, (race?.isWin ?? won) ? 'good' : '');
  const comment = el('p', { class: won ? 'praise' : 'verdict', role: 'status' });
  const time = !race?.title && t('result.time', { time: seconds(summary.timeMs) });
  const [raceLine, figures] = [el('p', {}, ...(race?.words ?? [])), el('span')];
  const figureSection = el('div', { class: 'stack' });
  const spared = won && summary.spared > 0 && t('result.spared', { n: summary.spared });
  const notes = paragraph(won && aidsInWords(session.game.aids()), spared);
  dock.say(won && el('b', {}, time), ' ', raceLine, ' ', comment, ' ', notes && `${notes} `, figures);
  dock.offer(race?.main ?? mainAction(app, won));
  dock.addSheet(t('result.more'), [race?.section, rarerActions(app, won), figureSection]);
  load(import('./result-figures.js'))
    .then(({ fillResultFigures }) => panel.aborted || fillResultFigures(app, figures, figureSection, panel))
    .catch((error) => fill(figureSection, explainError(error)));
  announce([title, time, raceLine.textContent, notes].filter(Boolean).join(' '));
  const alsoShow = keepInSight(app, panel);

  if (won) {
    // The praise is optional, so a failure is ignored.
    load(import('./praise.js'))
      .then(({ fillPraise }) => fillPraise(app, comment, isNews, panel))
      .catch(() => {});
  } else {
    load(import('./verdict.js'))
      .then(({ fillVerdict }) => fillVerdict(app, comment, panel, alsoShow))
      .catch((error) => fill(comment, explainError(error)));
  }
}

/** @type {(app: App, won: boolean) => HTMLElement} A day has only one board, to try again or to tell of. */
function mainAction(app, won) {
  const { day } = app.session.provenance;
  if (app.session.saved.review) return button(t('review.back'), () => backToReview(app), 'primary');
  if (!day)
    return button(
      t('result.again'),
      guarded(() => app.newGame()),
      'primary',
    );
  if (won) return button(t('share'), () => shareGame(app), 'primary');
  return button(t('try-again'), () => app.play(retryOf(app.session.saved)), 'primary');
}

/** @type {(app: App, won: boolean) => HTMLElement} */
function rarerActions(app, won) {
  const { session } = app;
  const isRace = session.saved.ghost || session.provenance.match;
  const isShareMain = won && session.provenance.day && !isRace;
  return actions(
    button(t('review'), () => reviewGame(app)),
    !isRace && button(t('result.retry'), () => app.play(retryOf(session.saved))),
    !won && button(t('result.undo'), () => app.play(practiceOf(session.saved))),
    !isShareMain && button(t('share'), () => shareGame(app)),
  );
}

/** @type {(app: App, panel: AbortSignal) => (cell: number) => void} The fatal cell. Returns what adds another. */
function keepInSight({ session, board }, panel) {
  const cells = [session.state.tiles.indexOf(Tile.Exploded)].filter((cell) => cell >= 0);
  const showUp = () => cells.length > 0 && board.showTogether(cells);
  board.on('reframed', showUp, panel);
  board.on('covered', showUp, panel);
  showUp();
  return (cell) => cells.push(cell) && showUp();
}
