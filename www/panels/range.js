/** The range of 3BV for one level's boards. */
import * as v from 'valibot';
import { runJob } from '../engine/jobs.js';
import { levelId, levelKey, levelsIn } from '../game/levels.js';
import { explainError, wordsFrom } from '../language.js';
import { optionsFor, rangeFor } from '../play/options.js';
import { levelTitle } from '../play/rule-notes.js';
import { MAX_BBBV } from '../store/rules.js';
import { RANGE } from '../store/schemas.js';
import { changeSettings, settings, settingsEvents } from '../store/settings.js';
import { field, numberInput, selectField } from '../ui/fields.js';
import { el, fill } from '../widgets/dom.js';

const t = wordsFrom('menus');

/** @typedef {import('../game/levels.js').Level} Level */

/** @type {(current: Level, life: AbortSignal) => HTMLElement[]} */
export function rangeSection(current, life) {
  const levels = { ...levelsIn(current.shape), [levelKey(current)]: current };
  const fields = el('div');
  const reach = el('p', { id: 'range-reach', role: 'status' });
  let [level, trial] = [current, new AbortController()];

  function tryRange() {
    trial.abort();
    trial = new AbortController();
    tellReach(level, reach, trial.signal);
    // It is the dialog's last line. Its room is shown now, since a later scroll would move the tiles under the pointer.
    if (fields.contains(document.activeElement)) reach.scrollIntoView({ block: 'nearest' });
  }
  /** @param {string} key */
  function choose(key) {
    level = Reflect.get(levels, key);
    fill(fields, rangeFields(level));
    tryRange();
  }
  choose(levelKey(current));
  settingsEvents.on('change', tryRange, life);
  life.addEventListener('abort', () => trial.abort());
  const names = Object.entries(levels).map(
    ([key, level]) => /** @type {[string, string]} */ ([key, levelTitle(level)]),
  );
  return [selectField(t('range.title'), names, levelKey(current), choose), fields, reach];
}

/** @type {(level: Level, line: HTMLElement, signal: AbortSignal) => Promise<void>} It deals a board to find out. */
async function tellReach(level, line, signal) {
  /** @type {(textContent: string, className?: string) => unknown} */
  const say = (textContent, className = 'quiet') => Object.assign(line, { textContent, className });
  const range = rangeFor(level);
  say(range ? t('range.trying') : '');
  if (!range) return;
  try {
    // One that takes long enough to report is so rare that another search may run out.
    let isRare = false;
    const onProgress = (/** @type {number} */ share) => (isRare = share > 0);
    await runJob('dealInRange', [optionsFor(level), level.width >> 1, level.height >> 1, range], {
      signal,
      onProgress,
    });
    say(t(isRare ? 'range.rare' : 'range.in-reach'));
  } catch (error) {
    if (signal.aborted) return;
    const { code, details } = Object(error);
    say(code === 'no-board-in-range' ? t('range.out-of-reach', details) : explainError(error), 'quiet bad');
  }
}

/** @param {Level} level */
function rangeFields(level) {
  const { min = 0, max = MAX_BBBV } = rangeFor(level) ?? {};
  const [from, to] = [numberInput(min > 0 ? min : ''), numberInput(max < MAX_BBBV ? max : '')];
  const about = el('p', { id: 'range-about', class: 'quiet', role: 'status' }, t('range.about'));

  function change() {
    const read = (/** @type {HTMLInputElement} */ input, /** @type {number} */ unset) =>
      input.value === '' && !input.validity.badInput ? unset : input.valueAsNumber;
    const range = { min: read(from, 0), max: Math.min(read(to, MAX_BBBV), MAX_BBBV) };
    const most = level.width * level.height - level.mines;
    const isSound = v.is(RANGE, range) && range.min <= most && range.max > 0;
    Object.assign(about, {
      textContent: t(isSound ? 'range.about' : 'range.refused', { most }),
      className: isSound ? 'quiet' : 'quiet bad',
    });
    for (const input of [from, to]) input.ariaInvalid = String(!isSound);
    if (!isSound) return;
    const { [levelId(level)]: _, ...others } = settings.bbbvRanges;
    changeSettings({
      bbbvRanges: range.min > 0 || range.max < MAX_BBBV ? { ...others, [levelId(level)]: range } : others,
    });
  }

  for (const input of [from, to]) input.setAttribute('aria-describedby', about.id);
  return el(
    'div',
    { class: 'stack', role: 'group', 'aria-label': levelTitle(level), oninput: change },
    el('div', { class: 'sizes' }, field(t('range.from'), from), field(t('range.to'), to)),
    about,
  );
}
