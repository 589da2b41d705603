/** Asks what the mine counter says. */
import { failure } from '../../failure.js';
import { wordsFrom } from '../../language.js';
import { openDialog } from '../../ui/dialog.js';
import { field, numberInput } from '../../ui/fields.js';
import { guarded } from '../../ui/notices.js';
import { button, el } from '../../widgets/dom.js';
import { countFlags, totalOf } from '../common/drawing/sketch.js';

const t = wordsFrom('jobs', 'analysis');

/** @param {import('../common/drawing/drawing.js').Drawing} drawing */
export function askForCounter(drawing) {
  const input = numberInput(drawing.state.minesLeft ?? '');
  const flags = countFlags(drawing.sketch);
  const answer = guarded(() => {
    const sketch = { ...drawing.sketch, mines: null, minesLeft: input.valueAsNumber };
    if (!Number.isInteger(sketch.minesLeft) || totalOf(sketch) === null)
      throw failure('bad-counter', { min: 0 - flags, max: sketch.tiles.length - flags });
    dialog.close();
    drawing.change(sketch);
  });
  input.onkeydown = ({ key }) => void (key === 'Enter' && answer());
  const dialog = openDialog(
    t('counter'),
    el('p', {}, t('counter.about', { n: flags })),
    field(t('mines-left'), input),
    button(t('solve'), answer, 'primary'),
  );
  input.focus();
}
