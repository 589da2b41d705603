/** The cells that touch no number all have one chance. It is written once, on a label that lies among them. */
import { setLayer } from '../../board/layers.js';
import { isOpened } from '../../engine/core.js';
import { percent } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { el } from '../../widgets/dom.js';
import '../../ui/later-styles.js';

const t = wordsFrom('play');

/** The room that the label needs to each side of its middle, in CSS pixels. */
const HALF_WIDTH = 36;

/** @typedef {import('../../board/board.js').Board} Board */

/** @type {(board: Board, odds: Float64Array) => number | null} Null if there are no such cells, or they are certain. */
function chanceAwayFromNumbers({ source }, odds) {
  const { state, model } = source;
  const isAway = (/** @type {number} */ cell) => !model.neighbours(cell).some((near) => isOpened(state.tiles[near]));
  return odds.find((chance, cell) => chance > 0 && chance < 1 && isAway(cell)) ?? null;
}

/** @type {(board: Board, odds: Float64Array, chance: number) => number[] | undefined} The column and row, in view. */
function placeForLabel({ camera }, odds, chance) {
  const { left, top, right, bottom } = camera.span();
  const reach = Math.max(0, Math.ceil((HALF_WIDTH * camera.ratio) / camera.cellSize - 0.5));
  /** @type {number[][]} */
  const places = [];
  /** @type {number[][]} Those with such cells above and below, so that the label seems to belong to no number. */
  const roomy = [];
  const rowsAbove = new Uint16Array(right - left);
  for (let row = top; row < bottom; row++) {
    for (let column = left, run = 0; column < right; column++) {
      run = odds[camera.cellOf(column, row)] === chance ? run + 1 : 0;
      const tall = run > 2 * reach ? rowsAbove[column - left] + 1 : 0;
      rowsAbove[column - left] = tall;
      if (tall > 0) places.push([column - reach, row]);
      if (tall >= 5) roomy.push([column - reach, row - 2]);
    }
  }
  return nearestToMiddle(roomy.length > 0 ? roomy : places);
}

/** @type {(places: number[][]) => number[] | undefined} */
function nearestToMiddle(places) {
  const [x, y] = [0, 1].map((axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length);
  const distance = (/** @type {number[]} */ [column, row]) => Math.hypot(column - x, row - y);
  return places.reduce((best, place) => (distance(place) < distance(best) ? place : best), places[0]);
}

/** @type {(board: Board, until: AbortSignal) => (odds: Float64Array | null) => void} Returns what lays odds on the board. */
export function oddsLayer(board, until) {
  const label = board.element.appendChild(el('span', { class: 'shared-odds', 'aria-hidden': 'true', hidden: true }));
  /** @type {Float64Array | null} */
  let odds = null;
  /** @type {number | null} */
  let chance = null;

  /** Where the label finds no room, each cell has its figure after all. */
  function show() {
    const { left, top, ratio, detailed } = board.camera;
    const place = odds && chance !== null && detailed ? placeForLabel(board, odds, chance) : undefined;
    const sharedOdds = place ? chance : null;
    const { overlay } = board.renderer;
    if (overlay?.odds !== odds || overlay.sharedOdds !== sharedOdds)
      setLayer(board, 'odds', odds && { odds, sharedOdds });
    label.hidden = !place;
    if (!place) return;
    label.textContent = t('odds.each', { risk: percent(Number(chance)) });
    const [x, y] = board.camera.centreAt(place[0], place[1]);
    Object.assign(label.style, { left: `${(left + x) / ratio}px`, top: `${(top + y) / ratio}px` });
  }

  board.on('viewed', show, until);
  board.words.on('translated', show, until);
  until.addEventListener('abort', () => {
    label.remove();
    setLayer(board, 'odds', null);
  });
  return (chances) => {
    [odds, chance] = [chances, chances && chanceAwayFromNumbers(board, chances)];
    show();
  };
}
