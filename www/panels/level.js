/** Where a game is started: its level, its rules, and the form for a custom board. */
import { maxMines } from '../engine/core.js';
import { wordsFrom } from '../language.js';
import { LEVELS, levelKey, optionsFor, rangeFor } from '../play/levels.js';
import { placeOf } from '../store/provenance.js';
import { settings } from '../store/settings.js';
import { openDialog } from '../ui/dialog.js';
import { el } from '../ui/dom.js';
import { field, numberInput } from '../ui/fields.js';
import { rangeSection } from './range.js';
import { ruleFields } from './rules.js';

const t = wordsFrom('menus');

/** @param {import('../app.js').App} app */
export function openLevels(app) {
  const current = placeOf(app.session.provenance) === 'play' ? app.session.options : settings.level;

  /** @param {import('../play/levels.js').Level} level */
  function start(level) {
    app.newGame(level);
    app.board.grid.focus();
  }

  const tiles = Object.entries(LEVELS).map(([key, level]) =>
    el(
      'button',
      { type: 'button', 'aria-current': String(key === levelKey(current)), onclick: () => start(level) },
      el('b', {}, t(`level.${key}`)),
      el('span', { class: 'quiet' }, t('levels.long-size', level)),
    ),
  );
  const custom = customBoardFields(current, start);
  const nextGame = el('p', { class: 'quiet', role: 'status' });
  function changed() {
    custom.check();
    if (!app.session.isUndealt) nextGame.textContent = t('levels.next-game');
  }
  const dialog = openDialog(t('levels.title'));
  dialog.show(
    t('levels.title'),
    el('div', { class: 'tiles' }, ...tiles.slice(0, -1)),
    ...ruleFields(changed),
    nextGame,
    el('details', { open: levelKey(current) === 'custom' }, el('summary', {}, t('level.custom')), custom.form),
    el(
      'details',
      { open: levelKey(current) === 'ranked' || Boolean(rangeFor(current)) },
      el('summary', {}, t('levels.speed')),
      el('div', { class: 'tiles' }, tiles.at(-1)),
      ...rangeSection(current, dialog.closed),
    ),
  );
}

/**
 * @param {import('../play/levels.js').Level} initial
 * @param {(level: import('../play/levels.js').Level) => void} start
 */
function customBoardFields(initial, start) {
  const names = /** @type {const} */ (['width', 'height', 'mines']);
  const [width, height, mines] = names.map((name) => numberInput(initial[name]));
  const inputs = [width, height, mines];
  const range = el('p', { id: 'custom-range', role: 'status' });
  const read = () => ({ width: width.valueAsNumber, height: height.valueAsNumber, mines: mines.valueAsNumber });

  /** Shows the allowed range, and returns the field that is outside it, if any. */
  function check() {
    const level = read();
    let wrong = [width, height].find((side) => !fitsSide(side.valueAsNumber));
    range.textContent = t('levels.sides');
    if (!wrong) {
      const max = maxMines(level.width, level.height, optionsFor(level).deal);
      range.append(' ', t('levels.mines-range', { max }));
      if (!(Number.isInteger(level.mines) && level.mines >= 0 && level.mines <= max)) wrong = mines;
    }
    range.className = wrong ? 'quiet bad' : 'quiet';
    for (const input of inputs) {
      input.setAttribute('aria-invalid', String(input === wrong));
      input.setAttribute('aria-describedby', range.id);
    }
    return wrong;
  }

  const form = el(
    'form',
    { class: 'stack', novalidate: true, oninput: check },
    el('div', { class: 'sizes' }, ...names.map((name, at) => field(t(`levels.${name}`), inputs[at]))),
    range,
    el('button', { class: 'button' }, t('levels.start')),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const wrong = check();
    if (!wrong) return start(read());
    range.prepend(`${t('levels.refused')} `);
    wrong.focus();
  };
  check();
  return { form, check };
}

/** @param {number} side */
function fitsSide(side) {
  try {
    return maxMines(side, 1) >= 0;
  } catch {
    return false;
  }
}
