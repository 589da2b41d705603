/** Where a game is started: its level, its rules, and the form for a custom board. */

import { levelKey, levelsIn } from '../game/levels.js';
import { wordsFrom } from '../language.js';
import { chooseLevel, mostMines, nextLevel } from '../play/next-game.js';
import { optionsFor, rangeFor } from '../play/options.js';
import { placeOf } from '../store/provenance.js';
import { openDialog } from '../ui/dialog.js';
import { field, numberInput } from '../ui/fields.js';
import { shapeChooser } from '../ui/shape-chooser.js';
import { el, fill } from '../widgets/dom.js';
import { rangeSection } from './range.js';
import { ruleFields } from './rules.js';

const t = wordsFrom('menus');

/** @typedef {import('../game/levels.js').Level} Level */

/** @type {(level: Level, shape: Level['shape']) => Level} A custom one keeps its size and mines, if they fit. */
function namesakeOf(level, shape) {
  const [levels, same] = [levelsIn(shape), { ...level, shape }];
  return levels[levelKey(level)] ?? (same.mines <= mostMines(same, optionsFor(same).deal) ? same : levels.beginner);
}

/** @param {import('../app.js').App} app */
export function openLevels(app) {
  const { session } = app;
  // Another shape may have been chosen since this game began.
  const isOnBoard = placeOf(session.provenance) === 'play' && session.options.shape === (nextLevel().shape ?? 'square');
  let current = isOnBoard ? session.options : nextLevel();
  const dialog = openDialog(t('levels.title'));

  /** @param {Level} level */
  function start(level) {
    app.newGame(level);
    app.board.grid.focus();
  }

  const tiles = el('div', { class: 'tiles' });
  const custom = customBoardFields(current, start, () => current.shape);
  const forSpeed = el('div', { class: 'stack' });
  let rangeLife = new AbortController();
  dialog.closed.addEventListener('abort', () => rangeLife.abort());

  /** @param {[key: string, level: Level]} named */
  const tile = ([key, level]) =>
    el(
      'button',
      { type: 'button', 'aria-current': String(key === levelKey(current)), onclick: () => start(level) },
      el('b', {}, t(`level.${key}`)),
      el('span', { class: 'quiet' }, t('levels.long-size', level)),
    );

  function showLevels() {
    const { ranked, ...levels } = levelsIn(current.shape);
    fill(tiles, ...Object.entries(levels).map(tile));
    rangeLife.abort();
    rangeLife = new AbortController();
    fill(
      forSpeed,
      ranked && el('div', { class: 'tiles' }, tile(['ranked', ranked])),
      ...rangeSection(current, rangeLife.signal),
    );
  }

  const nextGame = el('p', { class: 'quiet', role: 'status' });
  function changed() {
    custom.check();
    if (!session.takesNewRules) nextGame.textContent = t('levels.next-game');
  }

  /** @param {Level['shape']} shape Like a rule, it holds from the next game, which is this one if it has not begun. */
  function chooseShape(shape) {
    current = namesakeOf(current, shape);
    chooseLevel(current);
    app.applyRules();
    showLevels();
    changed();
  }

  showLevels();
  const [noGuessing, moreRules] = ruleFields(changed);
  dialog.show(
    t('levels.title'),
    tiles,
    noGuessing,
    shapeChooser(app.board, current.shape ?? 'square', chooseShape),
    moreRules,
    nextGame,
    el('details', { open: levelKey(current) === 'custom' }, el('summary', {}, t('level.custom')), custom.form),
    el(
      'details',
      { open: levelKey(current) === 'ranked' || Boolean(rangeFor(current)) },
      el('summary', {}, t('levels.speed')),
      forSpeed,
    ),
  );
}

/** @type {(initial: Level, start: (level: Level) => void, shapeNow: () => Level['shape']) => { form: HTMLElement, check: () => unknown }} */
function customBoardFields(initial, start, shapeNow) {
  const names = /** @type {const} */ (['width', 'height', 'mines']);
  const [width, height, mines] = names.map((name) => numberInput(initial[name]));
  const inputs = [width, height, mines];
  const range = el('p', { id: 'custom-range', role: 'status' });
  const read = () => ({
    width: width.valueAsNumber,
    height: height.valueAsNumber,
    mines: mines.valueAsNumber,
    shape: shapeNow(),
  });

  /** Shows the allowed range, and returns the field that is outside it, if any. */
  function check() {
    const level = read();
    let wrong = [width, height].find((side) => !fitsSide(side.valueAsNumber, level.shape));
    range.textContent = t('levels.sides', { min: shortestSide(level.shape) });
    if (!wrong) {
      const max = mostMines(level, optionsFor(level).deal);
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
    range.scrollIntoView({ block: 'nearest' });
  };
  check();
  return { form, check };
}

/** @type {(side: number, shape: Level['shape']) => boolean} */
const fitsSide = (side, shape) => mostMines({ width: side, height: side, mines: 0, shape }, 'random') >= 0;

/** @param {Level['shape']} shape */
const shortestSide = (shape) => [1, 2, 3, 4, 5].find((side) => fitsSide(side, shape)) ?? 1;
