/** Covers the board while the game is paused, so that a pause buys no thinking time. */
import { t } from '../language.js';
import { button, byId, el, fill } from '../ui/dom.js';
import { languageEvents } from './appearance.js';

/** @param {import('../app.js').App} app */
export function showPause(app) {
  const { session, board, dock } = app;
  const cover = byId('cover');

  function show() {
    const isCovered = app.isHome && session.paused !== 'no';
    if (!isCovered && cover.hidden) return;
    const hadFocus = board.grid.hasFocus || cover.contains(document.activeElement);
    const resume = button(t('resume'), () => session.resume(), 'primary');
    board.element.inert = isCovered;
    cover.hidden = !isCovered;
    fill(cover, el('h2', {}, t('paused')), resume);
    if (isCovered && dock.name === 'hint') dock.close();
    if (isCovered && (hadFocus || document.activeElement === document.body)) resume.focus();
    else if (hadFocus) board.grid.focus();
  }

  session.on('paused', show);
  board.on('changed', show);
  languageEvents.on('translated', show);
  document.addEventListener('visibilitychange', () => document.hidden && session.pause('while-away'));
  addEventListener('pagehide', () => session.pause('while-away'));
  if (document.hidden) session.pause('while-away');
  show();
}
