/** The dialog in which the player moves the board's edges over the picture, and says which are walls. */
import { wordsFrom } from '../../language.js';
import { openDialog } from '../../ui/dialog.js';
import { field, numberInput, switchField } from '../../ui/fields.js';
import { guarded } from '../../ui/notices.js';
import { button, el, iconButton } from '../../widgets/dom.js';
import { sideField } from '../common/drawing/side-field.js';
import { SIDES } from '../common/drawing/sketch.js';
import { EDGE, extended, pitchOf, stretched, withEarlierCells } from './frame.js';
import { readBitmap } from './reading.js';

const t = wordsFrom('analysis', 'menus');

/**
 * @typedef {import('./reading.js').Frame} Frame
 * @typedef {import('../common/drawing/sketch.js').Sketch} Sketch
 * @typedef {import('../common/drawing/sketch.js').Side} Side
 */

/** @type {Frame} Where no board was found. */
const FIRST_FRAME = { box: [0.1, 0.1, 0.9, 0.9], width: 9, height: 9 };
/** The share of the picture by which a button moves an edge that does not go by whole cells. */
const FINE_STEP = 0.003;
/** In pixels: the longer side of the picture in the dialog. */
const PREVIEW_SIDE = 1200;

/** @type {(bitmap: ImageBitmap, drag: (side: Side, to: number) => void) => { element: HTMLElement, show: (frame: Frame, cut: Set<Side>) => void }} */
function pictureWithFrame(bitmap, drag) {
  const scale = PREVIEW_SIDE / Math.max(bitmap.width, bitmap.height);
  const canvas = el('canvas', { width: Math.ceil(bitmap.width * scale), height: Math.ceil(bitmap.height * scale) });
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  const handles = SIDES.map((side) => {
    const handle = el('div', { 'data-edge': side });
    handle.onpointerdown = ({ pointerId }) => handle.setPointerCapture(pointerId);
    handle.onpointermove = ({ pointerId, clientX, clientY }) => {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      if (handle.hasPointerCapture(pointerId))
        drag(side, EDGE[side] % 2 ? (clientY - top) / height : (clientX - left) / width);
    };
    return handle;
  });
  const grid = el('div', { class: 'frame' }, ...handles);
  return {
    element: el('div', { class: 'framed', 'aria-hidden': 'true' }, canvas, grid),
    show({ box: [left, top, right, bottom], width, height }, cut) {
      grid.style.inset = [top, 1 - right, 1 - bottom, left].map((share) => `${100 * share}%`).join(' ');
      grid.style.backgroundSize = `${100 / width}% ${100 / height}%`;
      for (const [at, side] of SIDES.entries()) handles[at].toggleAttribute('data-cut', cut.has(side));
    },
  };
}

/** @type {(bitmap: ImageBitmap, earlier: Sketch | null, take: (sketch: Sketch) => unknown) => void} */
export function openEdges(bitmap, earlier, take) {
  const first = earlier?.picture
    ? { box: earlier.picture.box, width: earlier.width, height: earlier.height }
    : FIRST_FRAME;
  const cut = new Set(earlier?.cutSides ?? SIDES);
  let frame = first;
  let keepsCellSize = earlier !== null;
  const picture = pictureWithFrame(bitmap, move);
  const counts = { width: numberInput(frame.width), height: numberInput(frame.height) };
  const kinds = SIDES.map((side) => sideField(side, cut));
  const size = el('p', { class: 'unseen', role: 'status' });

  /** @type {(side: Side, to: number) => void} Nobody has seen a wall there yet, and a false one would give false answers. */
  function move(side, to) {
    const moved = (keepsCellSize ? extended : stretched)(frame, side, to);
    if (Math.abs(moved.box[EDGE[side]] - frame.box[EDGE[side]]) < Number.EPSILON * 100) return;
    frame = moved;
    cut.add(side);
    Object.assign(kinds[SIDES.indexOf(side)].lastChild ?? {}, { value: 'cut' });
    [counts.width.valueAsNumber, counts.height.valueAsNumber] = [frame.width, frame.height];
    size.textContent = t('unit.size', { width: frame.width, height: frame.height });
    picture.show(frame, cut);
  }

  /** @type {(side: Side, way: 'in' | 'out') => HTMLElement} */
  function mover(side, way) {
    const edge = EDGE[side];
    const sign = edge < 2 === (way === 'in') ? 1 : -1;
    return iconButton(way === 'in' ? 'minus' : 'plus', t(`edges.${way}`, { edge: t(`edge.${side}`) }), () =>
      move(side, frame.box[edge] + sign * (keepsCellSize ? pitchOf(frame, edge % 2) : FINE_STEP)),
    );
  }

  async function apply() {
    const [width, height] = [counts.width.valueAsNumber, counts.height.valueAsNumber];
    const isMoved = frame !== first || width !== first.width || height !== first.height;
    const read =
      earlier && !isMoved
        ? earlier
        : await readBitmap(bitmap, { frame: { ...frame, width, height }, signal: dialog.closed });
    dialog.closed.throwIfAborted();
    const { mines, minesLeft } = earlier ?? read;
    const cutSides = SIDES.filter((side) => cut.has(side));
    dialog.close();
    await take({ ...(earlier ? withEarlierCells(read, earlier) : read), mines, minesLeft, cutSides });
  }

  const dialog = openDialog(
    t('edges'),
    picture.element,
    el('p', { class: 'quiet' }, t('edges.about')),
    el(
      'div',
      { class: 'sides' },
      ...SIDES.map((side, at) => el('div', {}, kinds[at], mover(side, 'in'), mover(side, 'out'))),
    ),
    el('div', { class: 'sizes' }, field(t('levels.width'), counts.width), field(t('levels.height'), counts.height)),
    switchField(t('edges.whole-cells'), keepsCellSize, (on) => {
      keepsCellSize = on;
    }),
    size,
    button(t('set-up.apply'), guarded(apply), 'primary'),
  );
  dialog.element.classList.add('edges');
  dialog.element.addEventListener('change', () => picture.show(frame, cut));
  for (const [name, input] of Object.entries(counts)) {
    input.oninput = () => {
      if (Number.isInteger(input.valueAsNumber) && input.valueAsNumber > 0)
        frame = { ...frame, [name]: input.valueAsNumber };
      picture.show(frame, cut);
    };
  }
  picture.show(frame, cut);
}
