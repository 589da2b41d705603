/** The panel beside or below the board. It takes its own room, so it never hides a cell. */
import { Emitter } from '../emitter.js';
import { t } from '../language.js';
import { byId, el, fill, iconButton } from './dom.js';

const SHIELD_MS = 400;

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

  /** For a moment, swallows taps where the dock is: one meant for what was just there must not hit what is there now. */
  shield() {
    const { left, top, width, height } = this.#element.getBoundingClientRect();
    const shield = document.body.appendChild(el('div', { class: 'shield' }));
    shield.style.cssText = `position: fixed; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
    shield.onmousedown = (event) => event.preventDefault();
    setTimeout(() => shield.remove(), SHIELD_MS);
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
    this.shield();
    this.close();
    if (name) this.emit('dismissed', name);
  }
}
