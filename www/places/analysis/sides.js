/** The ways to say on which sides the board ends. */
import { wordsFrom } from '../../language.js';
import { openDialog } from '../../ui/dialog.js';
import { actions, button, el } from '../../widgets/dom.js';
import { cutsInWords } from '../common/drawing/drawing.js';
import { openEdges } from '../screenshot/edges.js';
import { openSetUp } from './set-up.js';

const t = wordsFrom('analysis');

/** @param {import('./place.js').Desk} desk Where there is a picture, its edges are set in it. */
export function openSides(desk) {
  const { drawing } = desk;
  if (!drawing.sketch.picture) return openSetUp(desk);
  openEdges(drawing.sketch.picture.bitmap, drawing.sketch, (sketch) => drawing.change(sketch));
}

/** @param {import('./place.js').Desk} desk */
export function askAboutWalls(desk) {
  const { drawing } = desk;
  /** @type {(label: string, run: () => void, style?: string) => HTMLElement} */
  const choice = (label, run, style) =>
    button(
      label,
      () => {
        dialog.close();
        run();
      },
      style,
    );
  const dialog = openDialog(
    t('answer.walls'),
    el('p', {}, cutsInWords(drawing.sketch)),
    el('p', { class: 'quiet' }, t('walls.about')),
    actions(
      choice(t('walls.all'), () => drawing.change({ ...drawing.sketch, cutSides: [] }), 'primary'),
      choice(t('walls.some'), () => openSides(desk)),
    ),
  );
}
