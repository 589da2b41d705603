/** Letters on numbers and outlines around groups of cells. They span cells, so they lie over the canvas and not on it. */
import { el, svg } from '../widgets/dom.js';
import { borderPath, roundedPath, shrunk } from './polygons.js';

/**
 * @typedef {{ cell: number, name: string, hue: number, isLit: boolean }} Badge
 * @typedef {object} Outline
 * @property {number[]} cells
 * @property {number} hue
 * @property {string} [name]
 * @property {[long: string, short: string]} [label] what is known of its cells
 * @property {boolean} [isWordy] its long label fits on no cell
 * @typedef {{ badges?: Badge[], outlines?: Outline[], taken?: number[] }} Diagram No label goes on a `taken` cell, if there is another.
 */

/** As many as diagram.css has. */
const HUES = 7;
/** In cells. Outlines that share a cell lie at different depths in it. */
const INSETS = [0.07, 0.17, 0.27];
/** In CSS pixels: what a label in words needs. */
const LONG_LABEL = 46;

/** @param {number} hue */
export const hueClass = (hue) => `hue-${hue % HUES}`;

/** @type {(outlines: Outline[]) => number[]} By outline: the first depth that no earlier one with a cell in common has. */
function depthsOf(outlines) {
  /** @type {Map<number, number[]>} */
  const used = new Map();
  return outlines.map(({ cells }) => {
    const taken = cells.flatMap((cell) => used.get(cell) ?? []);
    const depth = Math.max(
      0,
      INSETS.findIndex((_, at) => !taken.includes(at)),
    );
    for (const cell of cells) used.set(cell, [...(used.get(cell) ?? []), depth]);
    return depth;
  });
}

/** @type {(outlines: Outline[], tiling: import('./tiling.js').Tiling) => string[]} In widths of a cell, from the picture's corner. */
export const outlinePaths = (outlines, tiling) =>
  depthsOf(outlines).map((depth, at) => borderPath(polygonsOf(outlines[at].cells, tiling), INSETS[depth]));

/** @type {(cells: number[], tiling: import('./tiling.js').Tiling) => number[][][]} One for each slot, in widths of a cell. */
function polygonsOf(cells, tiling) {
  const { outline, cellSize } = tiling;
  const centres = cells.flatMap((cell) => tiling.slotsOf(cell)).map(([column, row]) => tiling.centreAt(column, row));
  // Rounded, so that cells agree to the last digit on the corners that they share.
  const inCells = (/** @type {number} */ pixels) => Math.round(pixels * 12) / 12 / cellSize;
  return centres.map(([x, y]) => outline.map(([across, down]) => [inCells(x + across), inCells(y + down)]));
}

/** @type {(outlines: Outline[], taken: number[]) => number[][]} By outline: its cells, the best for a label first. */
function labelCells(outlines, taken) {
  /** @type {Map<number, number>} */
  const crowd = new Map(taken.map((cell) => [cell, outlines.length]));
  const crowdOf = (/** @type {number} */ cell) => crowd.get(cell) ?? 0;
  for (const cell of outlines.flatMap(({ cells }) => cells)) crowd.set(cell, crowdOf(cell) + 1);
  /** @type {number[][]} */
  const ranked = [];
  // The small ones have the least choice.
  for (const [at, { cells }] of [...outlines.entries()].sort(([, a], [, b]) => a.cells.length - b.cells.length)) {
    ranked[at] = cells.toSorted((a, b) => crowdOf(a) - crowdOf(b));
    crowd.set(ranked[at][0], crowdOf(ranked[at][0]) + 3 * outlines.length);
  }
  return ranked;
}

/**
 * Returns what lays a diagram on the board, in place of the last.
 * @param {import('./board.js').Board} board
 * @param {AbortSignal} until
 */
export function diagramOn(board, until) {
  const { camera } = board;
  const element = board.element.appendChild(el('div', { class: 'diagram', 'aria-hidden': 'true' }));
  /** @type {Diagram} */
  let diagram = {};
  let drawnFor = '';

  /** @type {(slot: number[], style: string, ...children: import('../widgets/dom.js').Child[]) => HTMLElement} */
  function inSlot([column, row], style, ...children) {
    const box = el('div', { class: style }, ...children);
    box.style.translate = camera
      .centreAt(column, row)
      .map((pixels) => `${(100 * pixels) / camera.cellSize - 50}%`)
      .join(' ');
    return box;
  }

  /** @type {(d: string, hue: number, kind: string) => Element} A line in its colour, in a dark casing. */
  const line = (d, hue, kind) =>
    svg('g', { class: `${kind} ${hueClass(hue)}` }, svg('path', { d }), svg('path', { d }));

  /** @param {number} size of a cell, in CSS pixels */
  function draw(size) {
    const { badges = [], outlines = [], taken = [] } = diagram;
    const spots = labelCells(outlines, taken);
    const lines = outlinePaths(outlines, camera).map((d, at) => line(d, outlines[at].hue, 'group'));
    const rings = badges.flatMap(({ cell, hue, isLit }) =>
      polygonsOf(isLit ? [cell] : [], camera).map((polygon) =>
        line(roundedPath(shrunk(polygon, INSETS[0]), 0.8 / polygon.length), hue, 'halo'),
      ),
    );
    // Its name is on each of its cells that has room, since they need not touch and colour is not enough.
    const labels = outlines.flatMap(({ hue, name, label, isWordy }, at) => {
      if (!label) return [];
      const [first, ...others] = spots[at];
      const isAlone = (/** @type {number} */ cell) =>
        !taken.includes(cell) && outlines.every((other, its) => its === at || !other.cells.includes(cell));
      const words = el('span', {}, el('b', {}, name), ' ', label[size >= LONG_LABEL && !isWordy ? 0 : 1]);
      return [
        inSlot(camera.slotOf(first), `tag ${hueClass(hue)}`, words),
        ...others
          .filter(isAlone)
          .map((cell) => inSlot(camera.slotOf(cell), `tag echo ${hueClass(hue)}`, el('b', {}, name))),
      ];
    });
    element.toggleAttribute('data-roomy', size >= LONG_LABEL);
    element.replaceChildren(
      svg('svg', { viewBox: '0 0 1 1' }, ...lines, ...rings),
      ...badges.flatMap(({ cell, name, hue }) =>
        camera.slotsOf(cell).map((slot) => inSlot(slot, `badge ${hueClass(hue)}`, el('b', {}, name))),
      ),
      ...labels,
    );
  }

  function follow() {
    const { left, top, cellSize, ratio, turned, detailed, first, shape } = camera;
    element.hidden = !detailed;
    element.style.translate = `${left / ratio}px ${top / ratio}px`;
    element.style.setProperty('--cell', `${cellSize / ratio}px`);
    const view = [cellSize, ratio, turned, first, shape].join();
    if (detailed && view !== drawnFor) draw(cellSize / ratio);
    drawnFor = view;
  }

  board.on('viewed', follow, until);
  until.addEventListener('abort', () => element.remove());
  return (/** @type {Diagram} */ next) => {
    [diagram, drawnFor] = [next, ''];
    follow();
  };
}
