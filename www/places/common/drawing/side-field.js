/** The choice between a wall and a cut. */
import { wordsFrom } from '../../../language.js';
import { selectField } from '../../../ui/fields.js';

const t = wordsFrom('analysis');

/** @type {(side: import('./sketch.js').Side, cut: Set<import('./sketch.js').Side>) => HTMLElement} It keeps `cut` in step. */
export const sideField = (side, cut) =>
  selectField(
    t(`edge.${side}`),
    [
      ['wall', t('wall')],
      ['cut', t('cut')],
    ],
    cut.has(side) ? 'cut' : 'wall',
    (kind) => (kind === 'cut' ? cut.add(side) : cut.delete(side)),
  );
