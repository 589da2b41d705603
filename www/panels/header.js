/** The game's bar: level and rule, mines left and clock, of whatever the board shows. */
import { decimal } from '../format.js';
import { languageEvents, t } from '../language.js';
import { levelKey, levelName, levelSize, ruleKey, ruleName, shapeName } from '../play/levels.js';
import { settings, settingsEvents } from '../store/settings.js';
import { byId, setUsable } from '../ui/dom.js';

/** @type {(id: string, text: string) => void} Writing the same text again would still cost a layout. */
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @type {(id: string, count: string) => void} */
function setCounter(id, count) {
  byId(id).toggleAttribute('data-long', count.length > (settings.clockTenths ? 4 : 3));
  setText(id, count);
}

/** @type {(level: import('../play/levels.js').Level) => string} No mines: the counter shows those. */
const sides = ({ width, height }) => `${width}×${height}`;

/** @param {import('../play/levels.js').Level} level */
const sizeInBrief = (level) =>
  level.mines < 1000 && level.width * level.height < 10_000 ? levelSize(level) : sides(level);

/** @param {import('../board/source.js').Source} source */
function usualCaption({ caption: { level }, state: { puzzle } }) {
  if (puzzle) return { name: t('puzzle'), note: puzzle.tier ? t(`tier.${puzzle.tier}`) : '' };
  const name = levelKey(level) === 'custom' ? sides(level) : levelName(level);
  const note = level.deal ? ruleName(level) : sizeInBrief(level);
  // The bar has little room, and the shape says more.
  const isNeedless = note === name || (shapeName(level) && ruleKey(level) === 'classic');
  return { name, note: isNeedless ? '' : note };
}

/** @param {import('../app.js').App} app */
export function showHeader({ session, board }) {
  let nextTick = 0;

  function showClock() {
    const { ms, isRunning, isHidden } = board.source.clock;
    const step = settings.clockTenths ? 100 : 1000;
    const shown = (ms - (ms % step)) / 1000;
    setCounter('clock', isHidden ? '' : settings.clockTenths ? decimal(shown, 1) : String(shown));
    clearTimeout(nextTick);
    if (isRunning) nextTick = window.setTimeout(showClock, step - (ms % step));
  }

  function show() {
    const { caption, state, clock, offers } = board.source;
    const { name, note } = { ...usualCaption(board.source), ...caption };
    const slips = state.puzzle?.slips;
    setText('level-name', name);
    setText(
      'level-note',
      [shapeName(state), note, slips && t('puzzle.slips', { n: slips })].filter(Boolean).join(' · '),
    );
    setCounter('mines', String(state.minesLeft ?? '?'));
    const symbol = offers.pause ? (clock.isPaused ? '#i-play' : '#i-pause') : '#i-clock';
    if (byId('pause-icon').getAttribute('href') !== symbol) byId('pause-icon').setAttribute('href', symbol);
    setText('pause-label', t(clock.isPaused ? 'resume' : 'pause'));
    const usable = {
      pause: offers.pause,
      hint: offers.hint,
      'new-game': offers.restart,
    };
    for (const [id, offer] of Object.entries(usable)) setUsable(byId(id), offer);
    byId('flag-mode').hidden = !offers.flags;
    showClock();
  }

  board.on('changed', show);
  board.on('ticked', showClock);
  session.on('paused', show);
  settingsEvents.on('change', show);
  languageEvents.on('translated', show);
}
