/** The panel in the strip: a few words, a few buttons, and on request a sheet with the rest. It never moves the board. */
import { Emitter } from '../emitter.js';
import { el, fill, focusedIn, iconButton, partOf } from './dom.js';

/**
 * @typedef {import('./dom.js').Child} Child
 * @typedef {{ label: string, children: Child[], standsBeside: boolean }} Content of a sheet
 * @typedef {{ dismissed: [name: string], ended: [], lostFocus: [] }} Events
 */

/** @extends {Emitter<Events>} */
export class Dock extends Emitter {
  #host;
  #element;
  #sheet;
  #title = el('h2', { id: 'dock-title' });
  #words = el('div');
  #offers = el('div', { class: 'offers' });
  #ends = el('div', { class: 'ends' });
  #life = new AbortController();
  /** @type {HTMLElement | null} */
  #toggle = null;
  /** @type {AbortController | null} While the sheet lies over the board. */
  #covering = null;
  /** @type {Content | null} */
  #content = null;
  #hasRoomBeside = false;
  /** Which panel is open; empty if none. */
  name = '';
  /** @type {(() => void) | null} For a place's own panel, which stays until the next place is there: what closing it does. */
  leave = null;
  /** The control that last asked for the focus, which it cannot take before the page is on show. */
  wantedFocus = '';

  /** @param {{ root: Document | ShadowRoot, words: import('../words/words.js').Words, opened: import('./opened.js').Opened }} host */
  constructor(host) {
    super();
    this.#host = host;
    this.#element = partOf(host.root, 'dock');
    this.#sheet = partOf(host.root, 'sheet');
    this.#element.prepend(el('div', { class: 'words' }, this.#title, this.#words), this.#offers, this.#ends);
  }

  /**
   * Replaces the open panel with an empty one. The signal that it returns aborts when this one goes in its turn.
   * @param {string} name
   * @param {string} title only for screen readers, unless it has a `tone`
   * @param {string} [tone] a class
   */
  open(name, title, tone) {
    const { hasFocus } = this;
    this.#clear();
    this.#life = new AbortController();
    this.name = this.#element.dataset.panel = partOf(this.#host.root, 'app').dataset.panel = name;
    Object.assign(this.#title, { textContent: title, className: tone ?? 'unseen' });
    this.#ends.append(iconButton('close', this.#host.words.t('close'), () => this.dismiss()));
    this.#element.hidden = false;
    if (hasFocus) this.focus();
    return this.#life.signal;
  }

  /** @param {Child[]} children */
  say(...children) {
    fill(this.#words, ...children);
  }

  /** @param {Child[]} controls */
  offer(...controls) {
    fill(this.#offers, ...controls);
  }

  /**
   * Gives the panel a sheet, and a button that opens it.
   * @param {string} label
   * @param {Child[]} children
   * @param {{ standsBeside?: boolean, until?: AbortSignal }} [options] whether it opens by itself where the board leaves
   * room, and when the sheet before it comes back
   */
  addSheet(label, children, { standsBeside = false, until } = {}) {
    const before = this.#content;
    until?.addEventListener('abort', () => this.#fillSheet(before), { signal: this.#life.signal });
    this.#fillSheet({ label, children, standsBeside });
  }

  /** @param {Content | null} content */
  #fillSheet(content) {
    if (focusedIn(this.#sheet) || (this.#toggle && focusedIn(this.#toggle))) this.focus();
    this.#content = content;
    this.#toggle?.remove();
    this.#toggle = content && iconButton('up', content.label, () => this.showSheet(Boolean(this.#sheet.hidden)));
    if (this.#toggle) this.#ends.prepend(Object.assign(this.#toggle, { id: 'sheet-toggle' }));
    this.#toggle?.setAttribute('aria-controls', 'sheet');
    fill(this.#sheet, ...(content?.children ?? []));
    this.#placeSheet();
  }

  /** @param {boolean} shown */
  showSheet(shown) {
    if (!shown && focusedIn(this.#sheet)) this.#toggle?.focus();
    this.#sheet.hidden = !shown;
    this.#toggle?.setAttribute('aria-expanded', String(shown));
    this.#covering?.abort();
    this.#covering = shown && !this.#sheet.hasAttribute('data-beside') ? new AbortController() : null;
    if (this.#covering) this.#host.opened.note(() => this.showSheet(false), this.#covering.signal);
  }

  /** Takes the sheet off the board, if that is where it lies. */
  uncoverBoard() {
    if (this.#covering) this.showSheet(false);
  }

  set hasRoomBeside(/** @type {boolean} */ hasRoom) {
    if (hasRoom === this.#hasRoomBeside) return;
    this.#hasRoomBeside = hasRoom;
    if (this.#content?.standsBeside) this.#placeSheet();
  }

  #placeSheet() {
    this.showSheet(
      this.#sheet.toggleAttribute('data-beside', Boolean(this.#content?.standsBeside) && this.#hasRoomBeside),
    );
  }

  get hasFocus() {
    return focusedIn(this.#element) !== null;
  }

  /** On a control of the panel if that is there, and else on the panel. */
  focus(id = '') {
    this.wantedFocus = id;
    (this.#host.root.getElementById(id) ?? this.#element).focus({ preventScroll: true });
  }

  #clear() {
    this.#life.abort();
    this.emit('ended');
    for (const part of [this.#words, this.#offers, this.#ends, this.#sheet]) part.replaceChildren();
    this.#fillSheet(null);
  }

  close() {
    const { hasFocus } = this;
    this.name = '';
    this.#clear();
    this.#element.hidden = true;
    delete partOf(this.#host.root, 'app').dataset.panel;
    if (hasFocus) this.emit('lostFocus');
  }

  /** Ends whatever was begun last. */
  escape() {
    if (!this.#host.opened.close()) this.dismiss();
  }

  /** Closes it at the player's wish. */
  dismiss() {
    const { name } = this;
    if (this.leave) return this.leave();
    this.close();
    if (name) this.emit('dismissed', name);
  }
}
