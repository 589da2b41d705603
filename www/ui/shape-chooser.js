/** The choice of a shape, by picture. */
import { wordsFrom } from '../language.js';
import { el, fill } from '../widgets/dom.js';
import './later-styles.js';
import { aboutShape, sceneOfShape } from '../board/shapes/about.js';
import { SHAPES } from '../board/shapes/all.js';
import { boardPicture } from './board-picture.js';

const t = wordsFrom('shapes');

/** @typedef {import('../engine/core.js').Shape} Shape */

/** @type {(board: import('../board/board.js').Board, chosen: Shape, onChange: (shape: Shape) => unknown) => HTMLElement} */
export function shapeChooser(board, chosen, onChange) {
  const name = `shape-${document.querySelectorAll('.shapes').length}`;
  const about = el('p', { id: `${name}-about`, class: 'quiet', role: 'status' }, aboutShape(board, chosen));
  /** @param {Shape} shape */
  function choice(shape) {
    function onchange() {
      fill(about, aboutShape(board, shape));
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
