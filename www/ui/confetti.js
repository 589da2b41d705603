/** Confetti from the face: a handful for a win, and a shower for a new best. */

import { wantsLessMotion } from '../widgets/device.js';
import { el } from '../widgets/dom.js';
import { byId } from './page.js';

const COLOURS = ['#ffd84d', '#416cd9', '#ff6b76', '#4fd483', '#c5a3ff'];
const PIECE =
  'position: fixed; inset: 0; z-index: 3; width: 9px; height: 14px; border-radius: 2px; pointer-events: none';
const THROWS = { win: { pieces: 28, reach: 0.35, ms: 1000 }, best: { pieces: 70, reach: 0.8, ms: 1700 } };

/** @type {(occasion: keyof typeof THROWS, layer?: Element) => void} Only what is inside a dialog can lie over it. */
export function throwConfetti(occasion, layer = document.body) {
  if (wantsLessMotion()) return;
  const { pieces, reach, ms } = THROWS[occasion];
  const { x, y, width } = byId('new-game').getBoundingClientRect();
  for (let made = 0; made < pieces; made++) {
    const piece = layer.appendChild(el('i', { class: 'confetti' }));
    piece.style.cssText = `${PIECE}; background: ${COLOURS[made % COLOURS.length]}`;
    const [across, down] = [
      (2 * Math.random() - 1) * Math.min(innerWidth, 900) * reach,
      (0.3 + Math.random()) * innerHeight * reach,
    ];
    /** @type {(sideways: number, fallen: number) => string} */
    const at = (sideways, fallen) => `${x + width / 2 + sideways * across}px ${y + width / 2 + fallen * down}px`;
    const flight = [
      { translate: at(0, 0), easing: 'ease-out' },
      { translate: at(0.7, Math.random() * 0.25 - 0.1), offset: 0.3, easing: 'ease-in' },
      { opacity: 1, offset: 0.8 },
      { translate: at(1, 1), rotate: `1 1 1 ${Math.random() * 3 + 1}turn`, opacity: 0 },
    ];
    piece.animate(flight, ms * (0.8 + 0.4 * Math.random())).onfinish = () => piece.remove();
  }
}
