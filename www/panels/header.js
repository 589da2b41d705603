/** The bar above the board: level, mines left and clock, of whatever the board shows. */
import { languageEvents, t } from '../language.js';
import { levelName, levelSize } from '../play/levels.js';
import { settings, settingsEvents } from '../store/settings.js';
import { byId, setUsable } from '../ui/dom.js';

/** @type {(id: string, text: string) => void} Writing the same text again would still cost a layout. */
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {import('../app.js').App} app */
export function showHeader({ session, board }) {
  const noGuess = /** @type {HTMLInputElement} */ (byId('no-guess'));
  let nextSecond = 0;

  function showClock() {
    const { ms, isRunning, isLive } = board.source.clock;
    setText('clock', settings.hideClock && isLive ? '' : String(Math.floor(ms / 1000)));
    clearTimeout(nextSecond);
    if (isRunning) nextSecond = window.setTimeout(showClock, 1000 - (ms % 1000));
  }

  function show() {
    const { caption, state, clock, offers } = board.source;
    setText('level-name', caption.name ?? levelName(caption.level));
    setText('level-note', caption.note ?? levelSize(caption.level));
    // Between games it says what the next one will be.
    noGuess.checked = clock.isLive ? session.noGuess : settings.noGuess;
    noGuess.setAttribute('aria-checked', String(noGuess.checked));
    setText('mines', String(state.minesLeft));
    const symbol = offers.pause ? (clock.isPaused ? '#i-play' : '#i-pause') : '#i-clock';
    if (byId('pause-icon').getAttribute('href') !== symbol) byId('pause-icon').setAttribute('href', symbol);
    setText('pause-label', t(clock.isPaused ? 'resume' : 'pause'));
    const usable = { pause: offers.pause, hint: offers.hint, 'new-game': offers.restart, 'flag-mode': offers.play };
    for (const [id, offer] of Object.entries(usable)) setUsable(byId(id), offer);
    showClock();
  }

  board.on('changed', show);
  board.on('ticked', showClock);
  session.on('paused', show);
  settingsEvents.on('change', show);
  languageEvents.on('translated', show);
}
