/** The dialog that gives the analysis board another size or position. */

import { newPosition } from '../../engine/solver.js';
import { failure } from '../../failure.js';
import { wordsFrom } from '../../language.js';
import { consult } from '../../play/help.js';
import { readOneFile } from '../../share/mine-total.js';
import { openDialog } from '../../ui/dialog.js';
import { actions, button, el } from '../../ui/dom.js';
import { field, numberInput, textOf } from '../../ui/fields.js';
import { download } from '../../ui/files.js';
import { guarded } from '../../ui/notices.js';

/** @typedef {import('../../engine/core.js').Position} Position */

const t = wordsFrom('jobs', 'menus', 'review');

/**
 * @param {string} text as `.mine`
 * @param {AbortSignal} [signal]
 */
export const readPosition = async (text, signal) => positionIn(await readText(text, signal));

/** @type {(text: string, signal?: AbortSignal) => ReturnType<typeof readOneFile>} */
const readText = (text, signal) => readOneFile(new File([text], 'position.mine'), signal);

/** @param {Awaited<ReturnType<typeof readOneFile>>} read */
function positionIn(read) {
  if (!('content' in read) || !read.content.tiles) throw failure('bad-header');
  return newPosition(read.content);
}

/** @type {(app: import('../../app.js').App, drawing: import('./drawing.js').Drawing) => void} */
export function openSetUp(app, { model, state }) {
  const names = /** @type {const} */ (['width', 'height', 'mines']);
  const inputs = names.map((name) => numberInput(state[name]));
  const box = el(
    'textarea',
    { rows: 6, wrap: 'off', spellcheck: 'false', 'aria-labelledby': 'position-label' },
    model.text(),
  );

  /** @type {(label: string, make: () => Position | Promise<Position>) => HTMLElement} */
  const loader = (label, make) =>
    button(
      label,
      guarded(async () => app.router.go('#analysis', { position: await make() })),
    );
  function resized() {
    const [width, height, mines] = inputs.map((input) => input.valueAsNumber);
    if (mines < 0) throw failure('bad-argument');
    return model.resized(width, height, mines);
  }
  const ownGame = () => consult(app.session, (position) => readPosition(position, dialog.closed));

  async function loadText() {
    const read = await readText(textOf(box), dialog.closed);
    if ('link' in read) return app.router.go(read.link);
    return app.router.go('#analysis', { position: await positionIn(read) });
  }

  const dialog = openDialog(
    t('analysis.set-up'),
    el('div', { class: 'sizes' }, ...names.map((name, at) => field(t(`levels.${name}`), inputs[at]))),
    actions(
      loader(t('analysis.resize'), resized),
      loader(t('analysis.clear'), () => newPosition({ ...state, tiles: null })),
      loader(t(app.session.state.status === 'playing' ? 'analysis.live-game' : 'analysis.own-game'), ownGame),
    ),
    el('h3', { id: 'position-label' }, t('analysis.text')),
    box,
    actions(
      button(t('analysis.save'), () => download('position.mine', model.text(), 'text/plain')),
      button(t('analysis.load'), guarded(loadText), 'primary'),
    ),
  );
}
