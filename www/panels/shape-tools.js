/** What goes with a board of another shape: its lights, its cursor, rolling, and the line that teaches it. */
import { lightCountedCells } from '../board/counted.js';
import { aboutShape } from '../board/shapes/about.js';
import { fitCursorToShape } from '../board/shapes/cursor.js';
import { rollByMouse } from '../board/shapes/roll.js';
import { pageWords } from '../language.js';
import { changeSettings, settings, settingsEvents } from '../store/settings.js';
import { nudge } from '../ui/notices.js';
import { byId } from '../ui/page.js';
import { el, fill } from '../widgets/dom.js';
import '../ui/later-styles.js';

const READING_MS = 6000;

/** @param {import('../app.js').App} app */
export function addShapeTools(app) {
  settingsEvents.on('change', lightCountedCells(app.board));
  fitCursorToShape(app.board);
  rollByMouse(app.board);
  teachShapes(app);
}

/** @param {import('../app.js').App} app The line stays until a game of that shape has been played to its end. */
function teachShapes({ board, session, dock }) {
  const tip = el('p', { id: 'shape-tip', hidden: true });
  byId('tip').before(tip);
  // A screen reader hears it with the board, however well the shape is known.
  board.grid.element.setAttribute('aria-describedby', `${tip.id} grid-help`);
  /** @type {Set<string>} */
  const told = new Set();

  function show() {
    const { shape } = board.source.state;
    const line = shape === 'square' ? '' : aboutShape(board, shape);
    fill(tip, line);
    byId('level').toggleAttribute('data-shaped', Boolean(line));
    tip.hidden = !line || settings.knownShapes.includes(shape);
    if (tip.hidden || told.has(shape) || !byId('page').hidden) return;
    told.add(shape);
    // A review, the analysis board or the zoom buttons have the strip.
    if (dock.name || board.camera.isCramped) nudge(line, READING_MS, { followsOn: true });
  }

  session.on('ended', () => {
    const [{ shape }, { knownShapes }] = [session.state, settings];
    if (shape !== 'square' && !knownShapes.includes(shape)) changeSettings({ knownShapes: [...knownShapes, shape] });
  });
  board.on('shown', show);
  settingsEvents.on('change', show);
  pageWords.on('translated', show);
  show();
}
