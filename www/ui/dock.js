/** The panel beside or below the board. It takes its own room, so it never hides a cell. */
import { Emitter } from '../emitter.js';
import { t } from '../language.js';
import { byId, el, fill, iconButton } from './dom.js';

/** @typedef {{ dismissed: [name: string], ended: [], lostFocus: [] }} Events */

/** @extends {Emitter<Events>} */
export class Dock extends Emitter {
  #element = byId('dock');
  #life = new AbortController();
  /** Which panel is open; empty if none. */
  name = '';

  constructor() {
    super();
    this.#element.addEventListener('keydown', (event) => event.key === 'Escape' && this.dismiss());
  }

  /**
   * Replaces the open panel. The signal that it returns aborts when this one goes in its turn.
   * @param {string} name
   * @param {string} title
   * @param {import('./dom.js').Child[]} children
   */
  open(name, title, ...children) {
    const hadFocus = this.#element.contains(document.activeElement);
    this.#end();
    this.#life = new AbortController();
    this.name = this.#element.dataset.panel = name;
    const closer = iconButton('close', t('close'), () => this.dismiss());
    const titleRow = el('div', { class: 'title-row' }, el('h2', { id: 'dock-title' }, title), closer);
    fill(this.#element, titleRow, ...children);
    this.#element.hidden = false;
    if (hadFocus) this.focus();
    return this.#life.signal;
  }

  #end() {
    this.#life.abort();
    this.emit('ended');
  }

  /** @param {number} width the most that the board takes, in CSS pixels */
  standBeside(width) {
    this.#element.style.setProperty('--widest-board', `${width}px`);
  }

  focus() {
    this.#element.focus();
  }

  close() {
    const hadFocus = this.#element.contains(document.activeElement);
    this.name = '';
    this.#end();
    this.#element.hidden = true;
    this.#element.replaceChildren();
    if (hadFocus) this.emit('lostFocus');
  }

  /** Closes it at the player's wish. */
  dismiss() {
    const { name } = this;
    this.close();
    if (name) this.emit('dismissed', name);
  }
}
