/** Fingers and pens: feeds the gesture machine, and carries out what it says. */

import { isOpened } from '../engine/core.js';
import { wantsLessMotion } from '../widgets/device.js';
import { el, svg } from '../widgets/dom.js';
import { Gestures } from './gestures.js';

/** @typedef {import('./gestures.js').Intent} Intent */

const PEN_BARREL = 2;
/** A glide loses two thirds of its speed in this time, and stops below this many pixels a millisecond. */
const GLIDE = { decayMs: 300, slowest: 0.04 };

function makeRing() {
  const circles = [undefined, 1].map((pathLength) => svg('circle', { cx: 50, cy: 50, r: 44, pathLength }));
  return el('div', { class: 'ring' }, svg('svg', { viewBox: '0 0 100 100', 'aria-hidden': 'true' }, ...circles));
}

/** @param {import('./board.js').Board} board */
export function listenToTouch(board) {
  const { element, camera } = board;
  const { controls, gate, nudge, isGuest } = board.host;
  const gestures = new Gestures();
  let glideFrame = 0;
  /** @type {Map<number, { landing: PointerEvent, cell: number | null, timer: number, ring?: Element }>} By finger. */
  const presses = new Map();

  /** @param {Intent} intent */
  function carryOut(intent) {
    const isDrawing = board.source.takesDrags && camera.detailed;
    if (intent.type === 'drag') {
      if (isDrawing && intent.fingers === 1) return;
      return board.look(() => {
        camera.drag(intent.dx, intent.dy);
        if (intent.zoom !== 1) camera.zoom(intent.zoom, intent.x, intent.y);
      });
    }
    if (intent.type === 'fling')
      return isDrawing || wantsLessMotion() || glide(intent.vx, intent.vy, performance.now());
    const press = presses.get(intent.id);
    if (!press) return;
    const { landing, cell, timer, ring } = press;
    presses.delete(intent.id);
    clearTimeout(timer);
    ring?.remove();
    showPressed();
    if (intent.type === 'release' || !gate.hasHeldStill(landing, landing.timeStamp)) return;
    const { x, y } = board.locate(landing);
    if (intent.type === 'tap' && !camera.detailed) return board.look(() => camera.approach(x, y));
    if (cell === null) return;
    if (intent.type === 'short-hold') return nudge(board.words.t('nudge.short-hold'));
    if (intent.type === 'tap') return board.activate(cell, board.flagMode);
    if (controls.vibration) navigator.vibrate?.(25);
    return board.flagMode ? board.activate(cell, false) : board.play({ action: 'flag', cell });
  }

  function showPressed() {
    board.renderer.setTouched([...presses.values()].flatMap(({ cell, ring }) => (ring && cell !== null ? cell : [])));
  }

  /** @param {PointerEvent} landing */
  function press(landing) {
    const { x, y } = board.locate(landing);
    const cell = camera.detailed ? camera.cellAt(x, y) : null;
    const timer = window.setTimeout(() => gestures.held(landing.pointerId).forEach(carryOut), controls.holdMs);
    const isCovered = cell !== null && board.source.offers.play && !isOpened(board.source.state.tiles[cell]);
    const ring = isCovered ? element.appendChild(makeRing()) : undefined;
    ring?.style.setProperty('translate', `${x}px ${y}px`);
    ring?.style.setProperty('--hold', `${controls.holdMs}ms`);
    presses.set(landing.pointerId, { landing, cell, timer, ring });
    showPressed();
  }

  /** @type {(vx: number, vy: number, since: number) => void} */
  function glide(vx, vy, since) {
    glideFrame = requestAnimationFrame(() => {
      const now = performance.now();
      const kept = Math.exp((since - now) / GLIDE.decayMs);
      const travel = GLIDE.decayMs * (1 - kept);
      const moved = board.look(() => camera.pan(vx * travel, vy * travel));
      glideFrame = 0;
      if (moved && Math.hypot(vx, vy) * kept > GLIDE.slowest) glide(vx * kept, vy * kept, now);
    });
  }

  /** @type {(type: 'pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel', read: (event: PointerEvent) => Intent[]) => void} */
  const on = (type, read) =>
    element.addEventListener(type, (event) => event.pointerType !== 'mouse' && read(event).forEach(carryOut));

  on('pointerdown', (event) => {
    const point = board.locate(event);
    board.input = 'pointer';
    if (event.button === PEN_BARREL) {
      if (gate.admitsPress(event)) board.play({ action: 'flag', cell: camera.cellAt(point.x, point.y) });
      return [];
    }
    // The grid's cells come and go during a pan, and would take the finger's events with them.
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    // A finger that stops a glide is not aiming at a cell.
    const holdMs = glideFrame || !gate.admitsPress(event) ? null : controls.holdMs;
    cancelAnimationFrame(glideFrame);
    glideFrame = 0;
    // If a release was ever lost, its finger must not turn every later touch into a pinch.
    if (event.isPrimary) gestures.cancel().forEach(carryOut);
    if (gestures.down(event.pointerId, point, event.timeStamp, holdMs)) press(event);
    return [];
  });
  on('pointermove', (event) => gestures.move(event.pointerId, board.locate(event), event.timeStamp));
  on('pointerup', (event) => gestures.up(event.pointerId, event.timeStamp));
  on('pointercancel', () => gestures.cancel());
  board.on('shown', () => gestures.cancel().forEach(carryOut));
  // Only this stops iOS's magnifier and callout, and the click that would follow a touch. But it stops scrolling
  // too, so a guest only stops the click.
  element.addEventListener(isGuest ? 'touchend' : 'touchstart', (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });
}
