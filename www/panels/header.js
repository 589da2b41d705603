/** The game's bar: level and rule, mines left and clock, of whatever the board shows. */

import { showCounters } from '../frame/counters.js';
import { showFace } from '../frame/face.js';
import { levelKey } from '../game/levels.js';
import { pageWords, t } from '../language.js';
import { levelName, levelSize, ruleKey, ruleName, shapeName } from '../play/names.js';
import { settingsEvents } from '../store/settings.js';
import { byId } from '../ui/page.js';
import { setText, setUsable } from '../widgets/dom.js';

/** @type {(level: import('../game/levels.js').Level) => string} No mines: the counter shows those. */
const sides = ({ width, height }) => t('unit.size', { width, height });

/** @param {import('../game/levels.js').Level} level */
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
  const showAgain = [showCounters(board), showFace(board)];

  function show() {
    const { caption, state, clock, offers } = board.source;
    const { name, note } = { ...usualCaption(board.source), ...caption };
    const slips = state.puzzle?.slips;
    setText(byId('level-name'), name);
    setText(
      byId('level-note'),
      [shapeName(state), note, slips && t('puzzle.slips', { n: slips })].filter(Boolean).join(' · '),
    );
    const symbol = offers.pause ? (clock.isPaused ? '#i-play' : '#i-pause') : '#i-clock';
    if (byId('pause-icon').getAttribute('href') !== symbol) byId('pause-icon').setAttribute('href', symbol);
    setText(byId('pause-label'), t(clock.isPaused ? 'resume' : 'pause'));
    setUsable(byId('pause'), offers.pause);
  }

  board.on('changed', show);
  function showAll() {
    for (const showPart of [show, ...showAgain]) showPart();
  }
  session.on('paused', showAll);
  settingsEvents.on('change', showAll);
  pageWords.on('translated', showAll);
}
