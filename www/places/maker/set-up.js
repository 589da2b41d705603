/** The dialog that gives a draft another size or shape, or a fresh start. */

import { runJob } from '../../engine/jobs.js';
import { puzzleOf } from '../../engine/solver.js';
import { failure } from '../../failure.js';
import { wordsFrom } from '../../language.js';
import { DRAFT_SIDES } from '../../store/note-forms.js';
import { openDialog } from '../../ui/dialog.js';
import { field, numberInput } from '../../ui/fields.js';
import { guarded } from '../../ui/notices.js';
import { shapeChooser } from '../../ui/shape-chooser.js';
import { actions, button, el } from '../../widgets/dom.js';
import { blankSketch } from '../common/drawing/sketch.js';
import { sketchOfPuzzle } from './draft.js';

const t = wordsFrom('analysis', 'jobs', 'menus', 'puzzles');

/** @type {(board: import('../../board/board.js').Board, draft: import('./draft.js').Draft) => void} */
export function openSetUp(board, draft) {
  const [width, height] = [draft.sketch.width, draft.sketch.height].map((side) =>
    Object.assign(numberInput(side), DRAFT_SIDES, { required: true }),
  );
  let { shape } = draft.sketch;

  /** @param {import('../common/drawing/sketch.js').Sketch} sketch */
  function take(sketch) {
    draft.change(sketch);
    dialog.close();
  }

  function emptyBoard() {
    if (!width.validity.valid || !height.validity.valid) throw failure('bad-draft-size', DRAFT_SIDES);
    return blankSketch({ width: width.valueAsNumber, height: height.valueAsNumber, mines: null, shape });
  }

  function resize() {
    const sketch = emptyBoard();
    const resized = draft.model.resized(sketch.width, sketch.height, null, shape);
    take({ ...sketch, tiles: resized.state().tiles });
    resized.free();
  }

  async function borrow() {
    take(sketchOfPuzzle(puzzleOf(await runJob('puzzle', [{ tier: 1, shape }], { signal: dialog.closed }))));
  }

  const dialog = openDialog(
    t('maker.set-up'),
    el('div', { class: 'sizes' }, field(t('levels.width'), width), field(t('levels.height'), height)),
    shapeChooser(board, shape, (chosen) => {
      shape = chosen;
    }),
    actions(
      button(t('set-up.apply'), guarded(resize), 'primary'),
      button(
        t('set-up.clear'),
        guarded(() => take(emptyBoard())),
      ),
      button(t('maker.borrow'), guarded(borrow)),
    ),
  );
}
