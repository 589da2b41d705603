/** The bar above the board: level, mines left and clock. */
import { t } from '../language.js';
import { levelName, levelSize } from '../play/levels.js';
import { settings, settingsEvents } from '../store/settings.js';
import { byId } from '../ui/dom.js';
import { languageEvents } from './appearance.js';

/** @type {(id: string, text: string) => void} Writing the same text again would still cost a layout. */
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {import('../app.js').App} app */
export function showHeader(app) {
  const { session, board } = app;
  const noGuess = /** @type {HTMLInputElement} */ (byId('no-guess'));
  let nextSecond = 0;

  function showClock() {
    const ms = board.scene.timeMs();
    const isTicking = app.isHome && session.inProgress && session.paused === 'no';
    setText('clock', settings.hideClock && app.isHome && !session.isOver ? '' : String(Math.floor(ms / 1000)));
    clearTimeout(nextSecond);
    if (isTicking) nextSecond = window.setTimeout(showClock, 1000 - (ms % 1000));
  }

  function show() {
    const { certificate } = session.state;
    const level = app.isHome ? session.options : board.scene.game.options();
    const grade = app.isHome && certificate && t('grade.note', { grade: t(`grade.${certificate.grade}`) });
    setText('level-name', app.isHome && session.story.day ? t('daily.short') : levelName(level));
    setText('level-note', grade || levelSize(level));
    noGuess.checked = session.noGuess;
    noGuess.setAttribute('aria-checked', String(session.noGuess));
    setText('mines', String(board.scene.state.minesLeft));
    const canPause = app.isHome && session.inProgress;
    const isPaused = session.paused !== 'no';
    byId('pause').setAttribute('aria-disabled', String(!canPause));
    const symbol = canPause ? (isPaused ? '#i-play' : '#i-pause') : '#i-clock';
    if (byId('pause-icon').getAttribute('href') !== symbol) byId('pause-icon').setAttribute('href', symbol);
    setText('pause-label', t(isPaused ? 'resume' : 'pause'));
    showClock();
  }

  board.on('changed', show);
  session.on('paused', show);
  settingsEvents.on('change', show);
  languageEvents.on('translated', show);
  show();
}
