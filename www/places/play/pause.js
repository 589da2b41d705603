/** Covers the board while the game is paused, so that a pause buys no thinking time. */
import { pageWords, t } from '../../language.js';
import { byId } from '../../ui/page.js';
import { button, el, fill } from '../../widgets/dom.js';

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} */
export function showPause({ session, board }, life) {
  const cover = byId('cover');

  function show() {
    const isCovered = !life.aborted && session.paused !== 'no';
    if (!isCovered && cover.hidden) return;
    const hadFocus = board.grid.hasFocus || cover.contains(document.activeElement);
    const isAtStart = session.saved.ghost && session.timeMs() === 0;
    const resume = button(t(isAtStart ? 'race.start' : 'resume'), () => session.setPaused(false), 'primary');
    resume.id = 'resume';
    board.element.inert = isCovered;
    cover.hidden = !isCovered;
    fill(cover, el('h2', {}, t(isAtStart ? 'race.ready' : 'paused')), resume);
    if (isCovered && (hadFocus || document.activeElement === document.body)) resume.focus();
    else if (hadFocus) board.grid.focus();
  }

  session.on('paused', show, life);
  board.on('changed', show, life);
  pageWords.on('translated', show, life);
  life.addEventListener('abort', show);
  show();
}
