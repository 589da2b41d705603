/** The card that ends a game. */
import { load } from '../../download.js';
import { explainError, languageEvents, seconds, t } from '../../language.js';
import { practiceOf, retryOf } from '../../play/next-game.js';
import { button, el, figures, fill } from '../../ui/dom.js';
import { announce, guarded } from '../../ui/notices.js';
import { reviewGame } from './source.js';

/** @typedef {import('../../app.js').App} App */

/** @type {(app: App, life: AbortSignal) => void} */
export function showResults(app, life) {
  const { session, dock } = app;
  const show = () => session.isOver && showResult(app);
  session.on('moved', (_, outcome) => outcome.kind !== 'nothing' && show(), life);
  for (const event of /** @type {const} */ (['replaced', 'caughtUp'])) session.on(event, show, life);
  languageEvents.on('translated', () => (session.isOver ? show() : dock.close()), life);
  show();
}

/** @param {App} app */
function showResult(app) {
  const { session, dock, board } = app;
  const { provenance, state } = session;
  const { assisted, origin, day } = provenance;
  const summary = session.game.summary();
  const won = state.status === 'won';
  const title = t(won ? 'result.won' : 'result.lost');
  const flags =
    !won &&
    t(summary.flags ? 'result.flags' : 'result.no-flags', { right: Number(summary.rightFlags), n: summary.flags });
  const { certificate } = state;
  const notes = [
    flags,
    certificate && t(`result.${certificate.method}`, { grade: t(`grade.${certificate.grade}`) }),
    assisted ? t('result.assisted') : origin !== 'dealt' && !day && t(`result.${origin}`),
  ].filter(Boolean);
  const verdict = el('p', { class: 'verdict', role: 'status', hidden: won });
  const praise = el('p', { class: 'good', role: 'status', hidden: true });

  /** @type {(key: string, work: () => unknown) => HTMLElement} */
  const link = (key, work) => el('button', { class: 'link', type: 'button', onclick: guarded(work) }, t(key));
  const share = async () => (await app.load(import('../../share/panel.js'))).openShare(board);
  const changeLevel = async () => (await app.load(import('../../panels/level.js'))).openLevels(app);

  const panel = dock.open(
    'result',
    title,
    praise,
    verdict,
    figures([
      [t('figure.time'), seconds(summary.timeMs)],
      [t('figure.rate'), summary.bbbvPerSecond?.toFixed(2) ?? '–'],
      [t('figure.efficiency'), summary.efficiency === null ? '–' : `${Math.round(summary.efficiency * 100)}%`],
    ]),
    notes.length > 0 && el('p', { class: 'quiet' }, notes.join(t('space'))),
    el(
      'div',
      { class: 'choices' },
      button(
        t('result.again'),
        guarded(() => app.newGame()),
        'primary',
      ),
      button(t('result.retry'), () => app.play(retryOf(session))),
      button(t('result.level'), guarded(changeLevel)),
    ),
    el(
      'div',
      { class: 'links' },
      link('review', () => reviewGame(app)),
      !won && link('result.undo', () => app.play(practiceOf(session))),
      link('share', share),
    ),
  );
  announce([title, seconds(summary.timeMs), ...notes].join(' '));
  if (!board.camera.fitted && board.input === 'keys') board.moveCursor(board.grid.cursor);

  if (!won) {
    load(import('./verdict.js'))
      .then(({ fillVerdict }) => fillVerdict(app, verdict, panel))
      .catch((error) => fill(verdict, explainError(error)));
  }
  fillPraise(app, praise, panel);
}

/** @type {(app: App, line: HTMLElement, panel: AbortSignal) => void} */
function fillPraise({ session, recorder }, line, panel) {
  /** @type {(game: import('../../store/saved-game.js').SavedGame, totals: import('../../store/totals.js').Totals | null) => Promise<void>} */
  async function write(game, totals) {
    if (game.id !== session.id) return;
    try {
      line.textContent = await (await load(import('./praise.js'))).praise(game, totals);
      line.hidden = !line.textContent;
    } catch {
      // The result is whole without it.
    }
  }
  recorder.on('recorded', write, panel);
  if (session.saved.isRecorded && session.provenance.day) write(session.saved, null);
}
