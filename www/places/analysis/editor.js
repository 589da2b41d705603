/** The view in which a position is entered or corrected. It names an impossible one, and gives nothing else away. */

import { boundKeys } from '../../board/keys.js';
import { setLayer } from '../../board/layers.js';
import { marksOf } from '../../coach/proof-sentences.js';
import { runJob } from '../../engine/jobs.js';
import { paragraph } from '../../format.js';
import { keyName } from '../../frame/key-names.js';
import { explainError, pageWords, wordsFrom } from '../../language.js';
import { settings } from '../../store/settings.js';
import { announce } from '../../ui/notices.js';
import { focusBoard } from '../../ui/page.js';
import { usesFingers } from '../../widgets/device.js';
import { button, el, link } from '../../widgets/dom.js';
import { cellsAtFault } from '../common/drawing/drawing.js';
import { isDrawnOn } from '../common/drawing/sketch.js';
import { listenToStrokes } from '../common/drawing/strokes.js';
import { listenToUndoKeys, undoButtons } from '../common/drawing/undoing.js';
import { checkDoubts } from './correction.js';
import { openSides } from './sides.js';
import { tileButtons } from './tile-buttons.js';
import { Tools } from './tools.js';
import { listenToTyping } from './typing.js';

const t = wordsFrom('analysis');

/** @type {(desk: import('./place.js').Desk, until: AbortSignal) => void} */
export function showEditor(desk, until) {
  const { app, drawing, go } = desk;
  const { board, dock } = app;
  const tools = new Tools(desk);
  const status = el('p');
  const undoing = undoButtons(drawing, until);
  /** @type {import('../../../pkg/minesweeper.js').EngineError | null} Why no layout fits. */
  let fault = null;
  let check = new AbortController();

  function showMarks() {
    const marks = marksOf({
      impossible: cellsAtFault(drawing.sketch, fault),
      doubtful: drawing.sketch.doubtful,
      cursor: tools.tool === 'type' ? [board.grid.cursor] : [],
    });
    setLayer(board, 'editor', { marks });
  }

  function showStatus() {
    const doubts = drawing.sketch.doubtful.length;
    const mayType = tools.tool !== 'correct' && !usesFingers();
    const how = paragraph(
      t(`tool.${tools.tool}.how`),
      mayType && t('typing.how', { flag: keyName(pageWords, boundKeys(settings).flag) }),
    );
    const words = doubts > 0 ? t('doubts', { n: doubts }) : fault ? explainError(fault) : how;
    if (words !== status.textContent) announce(words);
    status.textContent = words;
    status.className = fault && doubts === 0 ? 'bad' : '';
    showMarks();
  }

  async function checkPosition() {
    check.abort();
    check = new AbortController();
    const { signal } = check;
    const error = await runJob('probabilities', [drawing.model.text()], { signal }).then(
      () => null,
      (thrown) => thrown,
    );
    if (signal.aborted) return;
    fault = error?.code === 'contradiction' ? error : null;
    showStatus();
  }

  /** @param {number} tile */
  function chooseTile(tile) {
    if (tools.tool === 'type') return tools.type(tile);
    tools.brush = tile;
    showTools();
  }

  function solve() {
    if (drawing.sketch.doubtful.length > 0) drawing.change({ ...drawing.sketch, doubtful: [] });
    go('answer');
  }

  function toolChooser() {
    const options = tools.choices.map((tool) => el('option', { selected: tool === tools.tool }, t(`tool.${tool}`)));
    const chooser = el('select', { 'aria-label': t('tool') }, ...options);
    chooser.onchange = () => {
      tools.tool = tools.choices[chooser.selectedIndex];
      showTools();
    };
    return chooser;
  }

  function showTools() {
    const { picture, doubtful } = drawing.sketch;
    const isSure = doubtful.length === 0;
    if (!tools.choices.includes(tools.tool)) [tools.tool] = tools.choices;
    drawing.takesDrags = tools.tool === 'paint';
    dock.say(
      status,
      ' ',
      !isSure && link(t('doubts.check', { n: doubtful.length }), () => checkDoubts(board, drawing, solve)),
      !isSure && '· ',
      link(t(picture ? 'edges' : 'set-up'), () => openSides(desk)),
      tools.tool !== 'correct' && tileButtons(t('tiles'), tools.tool === 'type' ? null : tools.brush, chooseTile),
    );
    dock.offer(toolChooser(), ...undoing, button(t(isSure ? 'solve' : 'solve.as-read'), solve, 'primary'));
    showStatus();
  }

  /** @type {<Args extends unknown[]>(key: (...args: Args) => void) => (...args: Args) => void} */
  const atCursor =
    (key) =>
    (...args) => {
      Object.assign(board, { input: 'keys', pointer: null });
      key(...args);
      focusBoard();
    };

  const isStroking = listenToStrokes(board, () => tools.beginStroke(), until);
  drawing.offers.play = ({ action, cell }) => cell !== null && !isStroking() && tools.press(cell, action === 'flag');
  listenToUndoKeys(drawing, until);
  listenToTyping(
    {
      type: atCursor((tile) => tools.type(tile)),
      erase: atCursor((steps) => tools.erase(steps)),
    },
    until,
  );
  drawing.on('edited', showTools, until);
  drawing.on('edited', checkPosition, until);
  board.on('viewed', showMarks, until);
  until.addEventListener('abort', () => {
    check.abort();
    drawing.takesDrags = false;
    setLayer(board, 'editor', null);
  });
  // A large board has been opened on its numbers.
  const staysInView = board.camera.overflows && isDrawnOn(drawing.sketch);
  board.moveCursor(drawing.sketch.doubtful[0] ?? (staysInView ? board.grid.cursor : 0));
  showTools();
  checkPosition();
}
