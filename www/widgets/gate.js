/**
 * Refuses two kinds of press: the second half of a double click, if something else now lies under it, and one that was
 * aimed at what lay there a moment ago. No panel guards itself: the gate watches them all.
 */

/** It takes a player this long to see a change that they did not ask for. */
const SETTLE_MS = 300;
/** The presses of a double click or tap land within this many pixels of each other. */
const SAME_SPOT = 24;
/** Systems take clicks up to half a second apart for a double. Whoever presses on past that can see what they press. */
export const DOUBLE_MS = 520;
/** A release is followed by its `click` within this time. */
const ECHO_MS = 600;
const NEVER = Number.NEGATIVE_INFINITY;
const REMEMBERED_CHANGES = 32;
/** What can come and go over the board. A dialog's backdrop covers everything. */
const SURFACES = 'dialog[open], [data-surface]:not([hidden]), .notice';
/** These come up by themselves, or in the middle of play. The others are there because they were just asked for. */
const UNBIDDEN = '[data-surface=unbidden], .notice';
const CONTROLS = 'button, input, select, textarea, summary, dialog, [data-board]';

/**
 * @typedef {{ clientX: number, clientY: number }} Point
 * @typedef {{ box: DOMRect | null, panel: string | undefined, since: number }} Surface A null box is everywhere.
 */

/** On the events' own clock: a busy page handles a press long after it was made. */
const now = () => new Event('now').timeStamp;

/** @type {(box: DOMRect | null, point: Point) => boolean} */
const covers = (box, { clientX: x, clientY: y }) =>
  !box || (x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);

/** @param {unknown} target */
const controlAt = (target) =>
  target instanceof Element ? (target.closest('label') ?? target.closest(CONTROLS)) : null;

/**
 * A control that is drawn again with the same id and words is the same control.
 * @param {Element | null} control
 */
const identify = (control) =>
  control?.matches('button[id]') && control.closest(SURFACES) ? control.id + control.textContent : control;

/** @param {MutationRecord} mutation An attribute that is set to what it was is reported too, and measuring is slow. */
const isRealChange = ({ target, attributeName, oldValue }) =>
  !attributeName || /** @type {Element} */ (target).getAttribute(attributeName) !== oldValue;

/** @typedef {ReturnType<typeof gateOf>} Gate */

/**
 * @param {Document | ShadowRoot} root
 * @param {AbortSignal} [until]
 */
export function gateOf(root, until) {
  /** @type {{ at: number, box: DOMRect | null, isAskedFor: boolean }[]} Where the board was covered, uncovered or moved. */
  let changes = [];
  /** @type {Map<Element, Surface>} */
  let surfaces = new Map();
  /** @type {(Point & { pointerType: string, target: unknown, until: number }) | null} The last press, while another would be its double. */
  let burst = null;
  /** @type {WeakSet<Event>} */
  const refused = new WeakSet();
  /** @type {WeakMap<Element, number>} How many waits are under way for each. */
  const settling = new WeakMap();
  const last = {
    move: NEVER,
    release: NEVER,
    /** A key, or a press beside the board. */
    command: NEVER,
    controlKey: NEVER,
    wasOnBoard: false,
    wasRefused: false,
    wasPointer: false,
  };
  /** @type {MutationObserver | undefined} Until the gate is open nothing is on show, so nothing has changed. */
  let observer;

  /**
   * Takes an element out of the pointer's reach for a while, so that it does not light up as if it could be pressed.
   * @param {Element} element
   */
  function settle(element, ms = SETTLE_MS) {
    /** @param {number} by */
    function count(by) {
      settling.set(element, (settling.get(element) ?? 0) + by);
      element.toggleAttribute('data-settling', settling.get(element) !== 0);
    }
    count(1);
    setTimeout(() => count(-1), ms);
  }

  /** @type {(box: DOMRect | null, isAskedFor: boolean) => void} */
  function noteChange(box, isAskedFor) {
    changes = [...changes.slice(-REMEMBERED_CHANGES), { at: now(), box, isAskedFor }];
    if (!isAskedFor) for (const board of root.querySelectorAll('[data-board]')) settle(board);
  }

  /** The control that now lies where the last press was, if it is another. Null is another too: then none is there. */
  function replacement() {
    const control = burst && controlAt(root.elementFromPoint(burst.clientX, burst.clientY));
    return identify(control) === burst?.target ? undefined : control;
  }

  function lookAtSurfaces(isFirstLook = false) {
    const before = surfaces;
    const isAskedFor = last.command > Math.max(last.move, now() - SETTLE_MS);
    surfaces = new Map();
    for (const element of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(SURFACES))) {
      const box = element instanceof HTMLDialogElement ? null : element.getBoundingClientRect();
      const [known, { panel }] = [before.get(element), element.dataset];
      const isNew = !known || known.panel !== panel;
      const surprises = isNew && !isFirstLook && (last.wasOnBoard || element.matches(UNBIDDEN));
      surfaces.set(element, { box, panel, since: surprises ? now() : (known?.since ?? NEVER) });
      if (surprises) settle(element);
      if (!known && !box) observer?.observe(element, { childList: true, subtree: true });
      // It also ends a press that is being held there.
      if (!known && !isFirstLook) noteChange(box, isAskedFor);
    }
    for (const [element, { box }] of before) {
      const present = surfaces.get(element)?.box;
      const hasShrunk = box && present && (present.width < box.width || present.height < box.height);
      if (present === undefined || hasShrunk) noteChange(box, isAskedFor);
    }
    const control = burst && now() < burst.until && replacement();
    if (burst && control && !control.matches('dialog')) settle(control, Math.min(DOUBLE_MS, burst.until - now()));
  }

  /**
   * Whether the board has lain still and uncovered under a point since a time.
   * @param {Point} point
   * @param {number} since
   */
  const hasHeldStill = (point, since) => !changes.some(({ at, box }) => at > since && covers(box, point));

  /** @param {PointerEvent} press */
  function judge(press) {
    const { clientX, clientY, pointerType, timeStamp } = press;
    const control = controlAt(press.target);
    const isOnBoard = Boolean(control?.matches('[data-board]'));
    const isDouble =
      burst?.pointerType === pointerType &&
      timeStamp < burst.until &&
      Math.hypot(clientX - burst.clientX, clientY - burst.clientY) < SAME_SPOT;
    const surface = press.target instanceof Element ? press.target.closest(SURFACES) : null;
    const since = Math.max(timeStamp - SETTLE_MS, last.move);
    const isUnseen = isOnBoard
      ? changes.some(({ at, box, isAskedFor }) => at > since && !isAskedFor && covers(box, press))
      : surface && timeStamp < Number(surfaces.get(surface)?.since) + SETTLE_MS;
    const isStray = isDouble && identify(control) !== burst?.target && replacement() !== undefined;
    // A stray press belongs to the burst, so that a third goes the way of the second.
    if (!isStray) burst = { clientX, clientY, pointerType, target: identify(control), until: Number.POSITIVE_INFINITY };
    if (!isOnBoard) last.command = now();
    last.wasOnBoard = isOnBoard;
    last.wasPointer = true;
    last.wasRefused = !isOnBoard && Boolean(isStray || isUnseen);
    if (isStray || isUnseen) refused.add(press);
  }

  /** @param {MouseEvent} event */
  function swallowIfRefused(event) {
    const isOfPress = event.detail > 0 && (event.type === 'mousedown' || isEcho(event));
    if (!last.wasRefused || !isOfPress) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @type {(target: EventTarget, types: string[], listener: (event: never) => unknown) => void} Ahead of any control. */
  function listen(target, types, listener) {
    for (const type of types)
      target.addEventListener(type, /** @type {EventListener} */ (listener), { capture: true, signal: until });
  }

  /** Starts watching, once the root is on show. */
  function open() {
    observer = new MutationObserver((mutations) => mutations.some(isRealChange) && lookAtSurfaces());
    observer.observe(root instanceof Document ? root.body : root, { childList: true });
    for (const element of root.querySelectorAll('[data-surface], #notices')) {
      observer.observe(element, {
        childList: true,
        subtree: true,
        attributeFilter: ['hidden', 'data-panel'],
        attributeOldValue: true,
      });
    }
    // They move with the window, and as they slide in.
    const lookAgain = () => surfaces.size > 0 && lookAtSurfaces();
    listen(window, ['resize'], lookAgain);
    listen(root, ['animationend'], lookAgain);
    listen(root, ['pointerdown'], judge);
    listen(window, ['pointerup', 'pointercancel'], noteRelease);
    listen(root, ['mousedown', 'click', 'dblclick'], swallowIfRefused);
    listen(root, ['keydown'], noteKey);
    until?.addEventListener('abort', () => observer?.disconnect());
    lookAtSurfaces(true);
  }

  /** @param {PointerEvent} release */
  function noteRelease({ timeStamp }) {
    last.release = timeStamp;
    if (!last.wasOnBoard) last.command = now();
    if (burst) burst.until = Math.min(burst.until, timeStamp + DOUBLE_MS);
  }

  /** @param {KeyboardEvent} event */
  function noteKey({ key, target, timeStamp }) {
    last.wasOnBoard = last.wasPointer = false;
    last.command = now();
    if (key !== 'Enter' && key !== ' ') last.controlKey = NEVER;
    else if (controlAt(target)?.matches('button, input, label')) last.controlKey = timeStamp;
  }

  /** @param {PointerEvent} press a `pointerdown` */
  const admitsPress = (press) => !refused.has(press);

  /**
   * Enter on a button can hand the focus to the board, where a second Enter would open a cell.
   * @param {KeyboardEvent} event
   */
  const admitsKey = (event) => event.timeStamp >= last.controlKey + SETTLE_MS;

  /**
   * Whether a `click` only follows a real press, and does not come from a screen reader.
   * @param {MouseEvent} click
   */
  const isEcho = (click) => click.detail > 0 && click.timeStamp - last.release < ECHO_MS;

  /** Whether the last input was a key, or a screen reader's. */
  const isUsingKeys = () => !last.wasPointer;

  /** A player who moves has seen the board as it now is. */
  function noteMove() {
    last.move = now();
    last.wasOnBoard = true;
  }

  /** A board has moved, changed its size, or shows another game. */
  const noteShift = () => void (observer && noteChange(null, false));

  return { open, admitsPress, admitsKey, hasHeldStill, isEcho, isUsingKeys, noteMove, noteShift };
}
