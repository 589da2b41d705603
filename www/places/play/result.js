/** What the strip says at the end of a game: one thing, with one main action. The rest is in its sheet. */
import { load } from '../../download.js';
import { Tile } from '../../engine/core.js';
import { paragraph, seconds } from '../../format.js';
import { explainError, languageEvents, t } from '../../language.js';
import { aidsInWords } from '../../play/levels.js';
import { practiceOf, retryOf } from '../../play/next-game.js';
import { whyUnranked } from '../../store/provenance.js';
import { actions, button, byId, el, fill } from '../../ui/dom.js';
import { announce, guarded, notifyError } from '../../ui/notices.js';
import { backToReview, reviewGame, shareGame } from './actions.js';

/** @typedef {import('../../app.js').App} App */

/** @type {(app: App, life: AbortSignal) => void} */
export function showResults(app, life) {
  const { session, dock } = app;
  const reopen = byId('reopen');
  /** @param {boolean} [isNews] the game has ended this moment */
  function show(isNews = false) {
    reopen.hidden = true;
    if (session.state.puzzle && session.state.status === 'won') showSolve().catch(notifyError);
    else if (session.isOver) showResult(app, isNews);
  }
  async function showSolve() {
    const [{ id }, hadFocus] = [session, document.activeElement === reopen];
    const { showSolved } = await load(import('../puzzles/result.js'));
    if (id !== session.id || life.aborted) return;
    showSolved(app);
    if (hadFocus) dock.focus();
  }
  session.on('moved', (_, outcome) => outcome.kind !== 'nothing' && show(true), life);
  for (const event of /** @type {const} */ (['replaced', 'caughtUp'])) session.on(event, () => show(), life);
  languageEvents.on('translated', () => (session.isOver ? show() : dock.close()), life);
  dock.on('dismissed', () => reopen.toggleAttribute('hidden', !session.isOver), life);
  const showAgain = () => {
    show();
    dock.focus();
  };
  reopen.addEventListener('click', showAgain, { signal: life });
  life.addEventListener('abort', () => reopen.toggleAttribute('hidden', true));
  show();
}

/** @type {(app: App, isNews: boolean) => void} */
function showResult(app, isNews) {
  const { session, dock } = app;
  const won = session.state.status === 'won';
  const summary = session.game.summary();
  // A race can be lost on a board that is cleared.
  const title = t(!won ? 'result.lost' : session.saved.ghost ? 'result.cleared' : 'result.won');
  const panel = dock.open('result', title, won ? 'good' : '');
  const comment = el('p', { class: won ? 'praise' : 'verdict', role: 'status' });
  const time = t('result.time', { time: seconds(summary.timeMs) });
  const figures = el('span');
  const { ghost } = session.saved;
  const [raceLine, raceSection] = [el('p', { role: 'status' }), el('div', { class: 'stack' })];
  const figureSection = el('div', { class: 'stack' });
  const spared = won && summary.spared > 0 && t('result.spared', { n: summary.spared });
  const notes = paragraph(won && aidsInWords(session.game.aids()), spared);
  dock.say(won && el('b', {}, time), ' ', ghost && raceLine, ' ', comment, ' ', notes && `${notes} `, figures);
  dock.offer(mainAction(app, won));
  dock.addSheet(t('result.more'), [ghost && raceSection, rarerActions(app, won), figureSection]);
  load(import('./result-figures.js'))
    .then(({ fillResultFigures }) => panel.aborted || fillResultFigures(app, figures, figureSection, panel))
    .catch((error) => fill(figureSection, explainError(error)));
  if (ghost)
    load(import('../race/result.js'))
      .then(({ fillRace }) => fillRace(app, raceLine, raceSection, panel))
      .catch(notifyError);
  announce([title, time, notes].filter(Boolean).join(' '));
  const alsoShow = keepInSight(app, panel);

  if (won) fillPraise(app, comment, isNews, panel);
  else {
    load(import('./verdict.js'))
      .then(({ fillVerdict }) => fillVerdict(app, comment, panel, alsoShow))
      .catch((error) => fill(comment, explainError(error)));
  }
}

/** @type {(app: App, won: boolean) => HTMLElement} A day has only one board, to try again or to tell of. */
function mainAction(app, won) {
  const { day } = app.session.provenance;
  if (app.session.saved.review) return button(t('review.back'), () => backToReview(app), 'primary');
  if (app.session.saved.ghost)
    return button(t(app.session.saved.ghost.own ? 'share' : 'race.send'), () => shareGame(app), 'primary');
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
  return actions(
    button(t('review'), () => reviewGame(app)),
    button(t('result.retry'), () => app.play(retryOf(session.saved))),
    !won && button(t('result.undo'), () => app.play(practiceOf(session.saved))),
    !(won && session.provenance.day) && !session.saved.ghost && button(t('share'), () => shareGame(app)),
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

/** @type {(app: App, line: HTMLElement, isNews: boolean, panel: AbortSignal) => Promise<void>} */
async function fillPraise(app, line, isNews, panel) {
  const game = app.session.saved;
  const { day } = game.provenance;
  if (game.ghost) return;
  const reason = whyUnranked({ ...game.provenance, ...game.measures }).at(-1);
  const unranked = reason && !day ? t(`unranked.${reason}`) : '';
  line.textContent = unranked;
  if (unranked) return;
  try {
    if (day) fill(line, ...(await (await load(import('../daily/praise.js'))).praiseDay(app, game)));
    else await (await load(import('./praise.js'))).showPraise(line, game, isNews, panel);
  } catch {
    // The praise is optional, so a failure is ignored.
  }
}
