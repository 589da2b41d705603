/** A board's picture on a card or in a list. It is drawn once it comes into sight, and again in another theme. */
import { paintScene } from '../board/picture.js';
import { el } from '../widgets/dom.js';

/** @typedef {import('../board/picture.js').Scene} Scene */

/** @type {WeakMap<Element, () => void>} */
const painters = new WeakMap();

const inSight = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    inSight.unobserve(target);
    painters.get(target)?.();
  }
});
new MutationObserver(() => {
  for (const frame of document.querySelectorAll('.picture')) inSight.observe(frame);
}).observe(document.documentElement, { attributeFilter: ['data-theme'] });

/**
 * @param {import('../board/board.js').Board} board whose colours it takes
 * @param {() => Scene | Promise<Scene>} findScene The picture is optional, so a failure is ignored.
 * @param {number} [side] the longer one, in pixels
 */
export function boardPicture({ renderer }, findScene, side = 360) {
  const frame = el('span', { class: 'picture', 'aria-hidden': 'true' });
  const draw = async () => frame.replaceChildren(paintScene(await findScene(), renderer.palette, side));
  painters.set(frame, () => draw().catch(() => {}));
  inSight.observe(frame);
  return frame;
}
