/** The dialog that gives the analysis board another size, other sides or another position. */

import { wordsFrom } from '../../language.js';
import { consult } from '../../play/help.js';
import { textOf } from '../../share/reading.js';
import { openDialog } from '../../ui/dialog.js';
import { field, numberInput } from '../../ui/fields.js';
import { download } from '../../ui/files.js';
import { guarded } from '../../ui/notices.js';
import { shapeChooser } from '../../ui/shape-chooser.js';
import { actions, button, el } from '../../widgets/dom.js';
import { sideField } from '../common/drawing/side-field.js';
import { blankSketch, SIDES } from '../common/drawing/sketch.js';
import { readText, sketchIn } from './keeping.js';

/** @typedef {import('../common/drawing/sketch.js').Sketch} Sketch */

const t = wordsFrom('analysis', 'jobs', 'menus');

/** @param {import('./place.js').Desk} desk */
export function openSetUp({ app, drawing, go }) {
  const { model, state, sketch } = drawing;
  const [width, height, mines] = [
    state.width,
    state.height,
    state.mines ?? sketch.mines ?? /** @type {const} */ (''),
  ].map(numberInput);
  const { status } = app.session.state;
  const cut = new Set(sketch.cutSides);
  let { shape } = sketch;
  const sides = el('div', { class: 'sides', hidden: shape !== 'square' }, ...SIDES.map((side) => sideField(side, cut)));
  const shapes = shapeChooser(app.board, shape, (chosen) => {
    shape = chosen;
    sides.hidden = shape !== 'square';
  });
  const box = el(
    'textarea',
    { rows: 6, wrap: 'off', spellcheck: 'false', 'aria-labelledby': 'position-label' },
    model.text(),
  );

  /** @param {Sketch} next */
  function take(next) {
    drawing.change(next);
    dialog.close();
  }

  function apply() {
    const isUnknown = mines.value === '' && !mines.validity.badInput;
    const resized = model.resized(
      width.valueAsNumber,
      height.valueAsNumber,
      isUnknown ? null : mines.valueAsNumber,
      shape,
    );
    const next = resized.state();
    resized.free();
    const kept =
      next.width === state.width && next.height === state.height && shape === state.shape ? sketch : blankSketch(next);
    const minesLeft = next.mines === state.mines ? kept.minesLeft : null;
    take({
      ...kept,
      tiles: next.tiles,
      mines: next.mines,
      minesLeft,
      cutSides: SIDES.filter((side) => cut.has(side) && !sides.hidden),
    });
  }

  function clear() {
    take(blankSketch(state));
    go('editor');
  }

  async function takeOwnGame() {
    take(sketchIn(await consult(app.session, (position) => readText(position, dialog.closed))));
  }

  async function loadText() {
    const read = await readText(textOf(box), dialog.closed);
    return 'link' in read ? app.router.go(read.link) : take(sketchIn(read));
  }

  const dialog = openDialog(
    t('set-up'),
    el(
      'div',
      { class: 'sizes' },
      field(t('levels.width'), width),
      field(t('levels.height'), height),
      field(t('levels.mines'), Object.assign(mines, { placeholder: '?' })),
    ),
    el('p', { class: 'quiet' }, t('set-up.about')),
    shapes,
    sides,
    actions(
      button(
        t('set-up.apply'),
        guarded(() => (box.value === model.text() ? apply() : loadText())),
        'primary',
      ),
      button(t('set-up.clear'), clear),
      button(t('set-up.make'), () => app.router.go('#puzzle-maker')),
      status !== 'ready' &&
        button(t(status === 'playing' ? 'set-up.live-game' : 'set-up.own-game'), guarded(takeOwnGame)),
    ),
    el('h3', { id: 'position-label' }, t('set-up.text')),
    box,
    actions(
      button(t('set-up.save'), () => download('position.mine', model.text(), 'text/plain')),
      button(t('set-up.load'), guarded(loadText)),
    ),
  );
}
