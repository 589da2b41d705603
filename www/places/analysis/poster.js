/** An answer as one picture: the board with its marks, the letters and groups of its proof, and its words. */
import { hueClass, outlinePaths } from '../../board/diagram.js';
import { CASING } from '../../board/marks.js';
import { borderOf, paintSlots } from '../../board/picture.js';
import { Tiling } from '../../board/tiling.js';
import { diagramOf } from '../../coach/figure.js';
import { el } from '../../widgets/dom.js';

/**
 * @typedef {import('../../coach/pages.js').Page} Page
 * @typedef {Map<number, import('../../board/marks.js').Mark>} Marks
 * @typedef {import('../../board/tiling.js').Span} Span
 */

/** In pixels. */
const CELL = 48;
const MARGIN = 40;
const LINE = 26;
const FONT = '600 18px system-ui, sans-serif';
const NARROWEST = 440;
/** Of a larger board, the picture shows so many rows and columns around the answer. */
const MOST_CELLS = 50;
/** More outlines at once would hide each other. The text names the cells of each group. */
const MOST_GROUPS = 3;

/** @type {(tiling: Tiling, focus: number) => Span} */
function partAround(tiling, focus) {
  const { left, top, right, bottom } = tiling.slots(tiling.geometry.rim);
  const [column, row] = tiling.slotOf(focus);
  /** @type {(at: number, first: number, end: number) => number} */
  const start = (at, first, end) => Math.max(first, Math.min(end - MOST_CELLS, at - MOST_CELLS / 2));
  const [x, y] = [start(column, left, right), start(row, top, bottom)];
  return { left: x, top: y, right: Math.min(right, x + MOST_CELLS), bottom: Math.min(bottom, y + MOST_CELLS) };
}

/** @type {(board: import('../../board/board.js').Board, steps: Page[]) => import('../../board/diagram.js').Diagram} All the steps in one. */
function diagramOfAll(board, steps) {
  const all = steps.flatMap(({ groups = [] }) => groups);
  const groups = [...new Map(all.map((group) => [`${group.clue} ${group.cells}`, group])).values()];
  return diagramOf(board, {
    marks: new Map(),
    letters: steps[0]?.letters,
    groups: groups.length > MOST_GROUPS ? [] : groups,
  });
}

/** @type {(context: CanvasRenderingContext2D, diagram: import('../../board/diagram.js').Diagram, tiling: Tiling) => void} */
function drawDiagram(context, { outlines = [], badges = [] }, tiling) {
  context.save();
  context.scale(CELL, CELL);
  context.lineCap = 'round';
  for (const [at, path] of outlinePaths(outlines, tiling).entries()) {
    Object.assign(context, { strokeStyle: CASING, lineWidth: 0.11 }).stroke(new Path2D(path));
    Object.assign(context, { strokeStyle: colourOf(outlines[at].hue), lineWidth: 0.07 }).stroke(new Path2D(path));
  }
  context.restore();
  // Towards the top left, as far as the cell reaches.
  const toCorner = 0.36 * Math.max(...tiling.outline.map(([x, y]) => -x - y));
  for (const { cell, name, hue } of badges) {
    const [x, y] = tiling.centreOf(cell).map((pixels) => pixels - toCorner);
    const disc = new Path2D();
    disc.arc(x, y, CELL / 4.4, 0, 2 * Math.PI);
    Object.assign(context, { fillStyle: colourOf(hue) }).fill(disc);
    Object.assign(context, { strokeStyle: CASING, lineWidth: 1.5 }).stroke(disc);
    Object.assign(context, { fillStyle: CASING, font: '700 15px system-ui, sans-serif' }).fillText(
      name,
      x,
      y + 1,
      CELL / 2.6,
    );
  }
}

/** @type {(context: CanvasRenderingContext2D, tiling: Tiling, part: Span, cutSides: string[]) => void} */
function drawEdges(context, tiling, part, cutSides) {
  context.font = '600 15px system-ui, sans-serif';
  const [left, top] = tiling.pixelsAt([part.left, part.top]);
  tiling.forEachCell(part, (cell, column, row) => {
    const [[x, y], place] = [tiling.centreAt(column, row), tiling.placeOf(cell)];
    if (row === part.top) context.fillText(String(place[0] + 1), x, top - MARGIN / 2 - 4);
    if (column === part.left) context.fillText(String(place[1] + 1), left - MARGIN / 2 - 4, y);
  });
  const [right, bottom] = tiling.pixelsAt([part.right, part.bottom]).map((edge) => edge + 9);
  /** @type {Record<string, string>} */
  const lines = {
    top: `M${left - 9} ${top - 9}H${right}`,
    right: `M${right} ${top - 9}V${bottom}`,
    bottom: `M${left - 9} ${bottom}H${right}`,
    left: `M${left - 9} ${top - 9}V${bottom}`,
  };
  context.setLineDash([10, 8]);
  Object.assign(context, { lineWidth: 3 }).stroke(new Path2D(cutSides.map((side) => lines[side]).join('')));
  context.setLineDash([]);
}

/** @type {(context: CanvasRenderingContext2D, text: string, room: number) => string[]} */
function wrapped(context, text, room) {
  const lines = [''];
  // A word keeps the marks after it. Chinese and Japanese have no spaces, and break after any character.
  for (const [word] of text.matchAll(/(?:[^\s\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+|\S)\p{P}*\s*/gu)) {
    const longer = lines[lines.length - 1] + word;
    if (context.measureText(longer.trimEnd()).width > room) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines.map((line) => line.trimEnd());
}

/** @type {(board: import('../../board/board.js').Board, answer: { words: string, marks: Marks, steps: Page[], focus: number }) => HTMLCanvasElement} */
export function drawPoster(board, { words, marks, steps, focus }) {
  const [{ state }, { renderer }] = [board.source, board];
  const tiling = Object.assign(new Tiling().lay(state), { scale: CELL });
  const part = partAround(tiling, focus);
  const found = steps.flatMap((step) => [...step.marks].filter(([, mark]) => mark === 'mine' || mark === 'safe'));
  const tiles = paintSlots({ ...state, marks: new Map([...found, ...marks]) }, renderer.palette, tiling, part);
  const [width, height] = [tiles.width - 2 * borderOf(tiling), tiles.height - 2 * borderOf(tiling)];
  const canvas = el('canvas', { width: Math.max(NARROWEST, width + 2 * MARGIN) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const lines = wrapped(Object.assign(context, { font: FONT }), words, canvas.width - MARGIN);
  canvas.height = height + 2 * MARGIN + lines.length * LINE;
  const { color, backgroundColor } = getComputedStyle(document.body);
  Object.assign(context, { fillStyle: backgroundColor }).fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(context, { fillStyle: color, strokeStyle: color, textAlign: 'center', textBaseline: 'middle' });
  Object.assign(context, { font: FONT, direction: document.dir });
  for (const [at, line] of lines.entries()) context.fillText(line, canvas.width / 2, height + 1.9 * MARGIN + at * LINE);
  context.direction = 'ltr';
  context.translate((canvas.width - width) / 2, MARGIN);
  context.drawImage(tiles, (width - tiles.width) / 2, (height - tiles.height) / 2);
  const [left, top] = tiling.pixelsAt([part.left, part.top]);
  context.translate(-left, -top);
  drawEdges(context, tiling, part, state.cutSides ?? []);
  drawDiagram(context, diagramOfAll(board, steps), tiling);
  return canvas;
}

/** @param {number} hue For a canvas, which no style reaches. */
function colourOf(hue) {
  const probe = document.body.appendChild(el('span', { class: hueClass(hue) }));
  const colour = getComputedStyle(probe).getPropertyValue('--hue');
  probe.remove();
  return colour;
}
