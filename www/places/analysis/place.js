/**
 * The analysis board: a position that the player draws, pastes or brings as a picture. It is in one view at a time, and
 * a press changes it only in the editor.
 */
import { showCutEdges } from '../../board/cut-edges.js';
import { showRulers } from '../../board/rulers.js';
import { needSolver } from '../../engine/solver.js';
import { paragraph } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { keepDrawing, keepDrawingInTab } from '../../store/drawing.js';
import { announce, notify } from '../../ui/notices.js';
import { listenToDigits } from '../../ui/take-keys.js';
import { Drawing } from '../common/drawing/drawing.js';
import { blankSketch, isDrawnOn } from '../common/drawing/sketch.js';
import { lendBoard } from '../common/lend-board.js';
import { showAnswer } from './answer.js';
import { showPictureBeside } from './beside.js';
import { showEditor } from './editor.js';
import { asStored, keepPictureOf, lastSketch } from './keeping.js';
import { openPost } from './post.js';
import { showHint, showProof } from './proof.js';
import { showQuestion } from './question.js';
import { openSetUp } from './set-up.js';

const t = wordsFrom('analysis', 'menus');

/**
 * @typedef {import('../common/drawing/sketch.js').Sketch} Sketch
 * @typedef {import('./keeping.js').View} View
 * @typedef {{ sketch: Sketch, view: View }} Handoff A position to show in place of the last one.
 *
 * @typedef {object} Desk What each view works with.
 * @property {import('../../app.js').App} app
 * @property {Drawing} drawing
 * @property {(view: View) => void} go
 * @property {() => unknown} post
 */

/** @type {Sketch[]} What undo leads back to. It outlasts a visit to the game, or a replaced position would be lost. */
let past = [];

const VIEWS = { editor: showEditor, question: showQuestion, answer: showAnswer };

/** @type {(one: Sketch, other: Sketch) => boolean} */
const looksTheSame = (one, other) =>
  one.width === other.width &&
  one.shape === other.shape &&
  one.picture === other.picture &&
  one.tiles.join() === other.tiles.join();

/** @type {import('../../app.js').Place} */
export async function openAnalysis(app, visit) {
  const { board } = app;
  const handoff = /** @type {Handoff | undefined} */ (visit.handoff);
  const [last] = await Promise.all([lastSketch(visit.signal), needSolver()]);
  const first = handoff ?? last ?? { sketch: blankSketch({ width: 9, height: 9, mines: 10 }), view: 'editor' };
  const replaces = handoff && last && isDrawnOn(last.sketch) && !looksTheSame(last.sketch, handoff.sketch);
  const drawing = new Drawing(first.sketch);
  const life = lendBoard(app, visit, drawing, 'analysis', t('analysis'));
  // Only now has the last visit ended. A picture takes much memory, so those before the last one are let go.
  drawing.past = replaces ? [...past.map((sketch) => ({ ...sketch, picture: null })), last.sketch] : past;
  const showPicture = showPictureBeside(board, drawing, life);
  showRulers(board, life);
  showCutEdges(board, life);
  // Here a digit is meant for a cell, and must not start a game. 0 fits the view as ever.
  listenToDigits((digit, event) => digit > 0 && event.preventDefault(), life);

  /** @type {View} */
  let view = first.view;
  let isEditing = false;
  let viewLife = new AbortController();
  life.addEventListener('abort', () => {
    viewLife.abort();
    past = drawing.past;
  });
  /** @type {Desk} */
  const desk = { app, drawing, go, post: () => openPost(desk, view) };

  /** @type {(show: (desk: Desk, until: AbortSignal) => unknown, wantsPicture: boolean) => void} */
  function begin(show, wantsPicture) {
    viewLife.abort();
    viewLife = new AbortController();
    isEditing = show === showEditor;
    drawing.offers = { restart: () => app.newGame(), choose: () => openSetUp(desk), ...offersIfSure() };
    board.giveBack();
    showPicture(wantsPicture);
    show(desk, viewLife.signal);
    // The bars follow what is on offer.
    board.refresh(null);
  }

  const isSure = () => drawing.sketch.doubtful.length === 0;
  const hint = () => begin((_, until) => showHint(desk, () => go(view), until), false);
  const share = () => ({ open: desk.post });
  const offersIfSure = () => (isSure() ? { hint, share } : { hint: undefined, share: undefined });

  /** @param {View} next Nothing is answered while a cell is in doubt. */
  function go(next) {
    const shown = isSure() ? next : 'editor';
    view = shown;
    keepDrawingInTab(asStored(drawing, view));
    if (typeof shown === 'number') begin((_, until) => showProof(desk, shown, until), false);
    else begin(VIEWS[shown], true);
  }

  function keep() {
    keepPictureOf(drawing.sketch);
    keepDrawing(asStored(drawing, view));
  }

  drawing.on('edited', () => {
    keep();
    Object.assign(drawing.offers, offersIfSure());
    if (board.camera.holds(drawing.state)) board.refresh(null);
    else {
      board.show(drawing);
      announce(paragraph(drawing.caption.name, drawing.status));
    }
    // A dialog has changed it, so whatever was said of it is out of date.
    if (!isEditing) go(typeof view === 'number' ? 'answer' : view);
  });

  go(view);
  if (handoff) keep();
  if (replaces) offerUndo(desk, last.view);
}

/** @type {(desk: Desk, earlier: View) => void} Nothing that replaces it may cost the player a position that they have drawn. */
function offerUndo({ drawing, go }, earlier) {
  const withdraw = notify(t('analysis.replaced'), { action: [t('undo'), () => drawing.undo() && go(earlier)] });
  // From then on, it would undo something else.
  drawing.on('edited', withdraw);
}
