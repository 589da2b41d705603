/** Fingers and pens: feeds the gesture machine, and carries out what it says. */

import { isOpened } from '../engine/tiles.js';
import { t } from '../language.js';
import { settings } from '../store/settings.js';
import { wantsLessMotion } from '../ui/device.js';
import { byId } from '../ui/dom.js';
import { nudge } from '../ui/notices.js';
import { Gestures } from './gestures.js';

const PEN_BARREL = 2;
/** A glide loses two thirds of its speed in this time, and stops below this many pixels a millisecond. */
const GLIDE = { decayMs: 300, slowest: 0.04 };

/** @param {import('./board.js').Board} board */
export function listenToTouch(board) {
  const { element, camera } = board;
  const gestures = new Gestures();
  const ring = byId('ring');
  let holdTimer = 0;
  let glideFrame = 0;
  /** @type {{ cell: number | null, game: unknown }} What was under the finger when it landed. */
  let pressed = { cell: null, game: null };

  const tapFlags = () => board.flagMode !== settings.swapTapAndHold;
  const pressedCell = () => (pressed.game === board.scene.game ? pressed.cell : null);

  /** @param {import('./gestures.js').Intent} intent */
  function carryOut(intent) {
    const cell = pressedCell();
    switch (intent.type) {
      case 'press':
        return press(intent);
      case 'release':
        clearTimeout(holdTimer);
        ring.hidden = true;
        return board.renderer.setTouched([]);
      case 'tap':
        if (!camera.detailed) board.look(() => camera.approach(intent.x, intent.y));
        else if (cell !== null) board.activate(cell, tapFlags());
        return;
      case 'hold':
        if (cell === null) return;
        if (settings.vibration) navigator.vibrate?.(25);
        return tapFlags() ? board.activate(cell, false) : board.scene.play({ action: 'flag', cell });
      case 'short-hold':
        if (cell !== null) nudge(t('nudge.short-hold'));
        return;
      case 'drag':
        return board.look(() => {
          camera.pan(intent.dx, intent.dy);
          if (intent.zoom !== 1) camera.zoom(intent.zoom, intent.x, intent.y);
        });
      case 'fling':
        if (!wantsLessMotion()) glide(intent.vx, intent.vy, performance.now());
    }
  }

  /** @param {import('./gestures.js').Point} point */
  function press({ x, y }) {
    const cell = camera.detailed ? camera.cellAt(x, y) : null;
    pressed = { cell, game: board.scene.game };
    holdTimer = window.setTimeout(() => gestures.held().forEach(carryOut), settings.holdMs);
    if (cell === null || isOpened(board.scene.state.tiles[cell])) return;
    board.renderer.setTouched([cell]);
    ring.style.translate = `${x}px ${y}px`;
    ring.style.setProperty('--hold', `${settings.holdMs}ms`);
    ring.hidden = false;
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

  /** @type {(type: 'pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel', read: (event: PointerEvent) => import('./gestures.js').Intent[]) => void} */
  const on = (type, read) =>
    element.addEventListener(type, (event) => event.pointerType !== 'mouse' && read(event).forEach(carryOut));

  on('pointerdown', (event) => {
    const point = board.locate(event);
    board.input = 'pointer';
    if (event.button === PEN_BARREL) {
      board.scene.play({ action: 'flag', cell: camera.cellAt(point.x, point.y) });
      return [];
    }
    // The grid's cells come and go during a pan, and would take the finger's events with them.
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    // A finger that stops a glide is not aiming at a cell.
    const holdMs = glideFrame ? null : settings.holdMs;
    cancelAnimationFrame(glideFrame);
    glideFrame = 0;
    // If a release was ever lost, its finger must not turn every later touch into a pinch.
    const forgotten = event.isPrimary ? gestures.cancel() : [];
    return [...forgotten, ...gestures.down(event.pointerId, point, event.timeStamp, holdMs)];
  });
  on('pointermove', (event) => gestures.move(event.pointerId, board.locate(event), event.timeStamp));
  on('pointerup', (event) => gestures.up(event.pointerId, event.timeStamp));
  on('pointercancel', () => gestures.cancel());
  // Only this stops iOS's magnifier and callout, and the click that would follow a touch.
  element.addEventListener('touchstart', (event) => event.cancelable && event.preventDefault(), { passive: false });
}
