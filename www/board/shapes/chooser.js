/** The choice of a shape, by picture. */
import { wordsFrom } from '../../language.js';
import { el, fill } from '../../ui/dom.js';
import '../../ui/later-styles.js';
import { boardPicture } from '../picture.js';
import { aboutShape, sceneOfShape } from './about.js';
import { SHAPES } from './all.js';

const t = wordsFrom('shapes');

/** @typedef {import('../../engine/core.js').Shape} Shape */

/** @type {(board: import('../board.js').Board, chosen: Shape, onChange: (shape: Shape) => unknown) => HTMLElement} */
export function shapeChooser(board, chosen, onChange) {
  const name = `shape-${document.querySelectorAll('.shapes').length}`;
  const about = el('p', { id: `${name}-about`, class: 'quiet', role: 'status' }, aboutShape(chosen));
  /** @param {Shape} shape */
  function choice(shape) {
    function onchange() {
      fill(about, aboutShape(shape));
      onChange(shape);
    }
    return el(
      'label',
      {},
      el('input', { type: 'radio', name, value: shape, checked: shape === chosen, onchange }),
      boardPicture(board, () => sceneOfShape(shape), 180),
      t(`shape.${shape}`),
    );
  }
  const group = { role: 'radiogroup', 'aria-label': t('shape'), 'aria-describedby': about.id };
  return el('div', { class: 'shapes' }, el('div', group, ...SHAPES.map(choice)), about);
}
