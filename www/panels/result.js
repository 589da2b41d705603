/** The card that ends a game, and the game's way into the history. */

import { seconds, t } from '../language.js';
import { usesFingers } from '../ui/device.js';
import { button, el, figures } from '../ui/dom.js';
import { announce, guarded, notify } from '../ui/notices.js';
import { languageEvents } from './appearance.js';

/** @typedef {import('../app.js').App} App */

/** @param {App} app */
export function showResults(app) {
  const { session, dock } = app;
  const show = () => session.isOver && showResult(app);
  session.on('moved', (_, outcome) => outcome.kind !== 'nothing' && show());
  session.on('replaced', show);
  dock.on('dismissed', (name) => name !== 'result' && show());
  languageEvents.on('translated', () => {
    dock.close();
    show();
  });
  show();
}

/** @param {App} app */
function showResult(app) {
  const { session, dock, board } = app;
  const { story, state } = session;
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
    story.assisted ? t('result.assisted') : story.origin !== 'dealt' && !story.day && t(`result.${story.origin}`),
  ].filter(Boolean);
  const verdict = el('p', { class: 'verdict', role: 'status', hidden: won });
  const praise = el('p', { class: 'good', role: 'status', hidden: true });

  /** @type {(key: string, work: () => unknown) => HTMLElement} */
  const link = (key, work) => el('button', { class: 'link', type: 'button', onclick: guarded(work) }, t(key));
  const review = async () => (await import('../coach/review.js')).openReview(app, { save: session.game.save() });
  const share = async () => (await import('../share/panel.js')).shareOwnGame(app);
  const changeLevel = async () => (await import('./level.js')).openLevels(app);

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
      button(t('result.retry'), () => session.retry()),
      button(t('result.level'), guarded(changeLevel)),
    ),
    el(
      'div',
      { class: 'links' },
      link('review', review),
      !won && link('result.undo', () => session.undo()),
      link('share', share),
    ),
  );
  if (usesFingers()) dock.shield();
  announce([title, seconds(summary.timeMs), ...notes].join(' '));
  if (!board.camera.fitted && board.input === 'keys') board.moveCursor(board.grid.cursor);

  if (!won) guarded(async () => (await import('../coach/verdict.js')).fillVerdict(app, verdict, panel))();
  fileGame(app, praise);
}

/**
 * @param {App} app
 * @param {HTMLElement} praise
 */
async function fileGame({ session }, praise) {
  const snapshot = session.snapshot();
  const { end } = snapshot.story;
  if (!end) return;
  try {
    const { fileOwnGame } = await import('../history/filing.js');
    praise.textContent = await fileOwnGame(snapshot, end);
    praise.hidden = !praise.textContent;
    if (session.story.end?.id === end.id && !end.filed) session.amend({ end: { ...end, filed: true } });
  } catch {
    notify(t('storage.history-refused'));
  }
}
