/**
 * Where the player is. Each place has an address in the fragment, so that Back, reload and bookmarks work.
 * The board shows the player's game, or a place that has borrowed it; a dialog's place can lie over either.
 */
import { AddressBar, hasBoardInQuery } from './address-bar.js';
import { load } from './download.js';
import { endTrouble } from './trouble.js';
import { closeDialogs } from './ui/dom.js';
import { notifyError, topicOf } from './ui/notices.js';

/**
 * @typedef {object} Visit One attempt to go to a place. Nothing changes until it arrives, or opens a game.
 * @property {string} address
 * @property {unknown} handoff what the caller already has in hand; a reload does without
 * @property {AbortSignal} signal aborts if the player goes elsewhere first
 * @property {(layer: 'board' | 'dialog') => AbortSignal} arrive ends what was there; its signal aborts in its turn
 *
 * @typedef {() => Promise<(visit: Visit) => unknown>} Route fetches a place
 * @typedef {{ address: string | null, life: AbortController }} Stay a null address is the player's game
 */

export class Router {
  #findRoute;
  #home;
  /** @type {Record<'board' | 'dialog', Stay | null>} */
  #stays = { board: null, dialog: null };
  /** @type {{ cancel: AbortController, isInAddressBar: boolean } | null} */
  #pending = null;
  #addressBar = new AddressBar(() => (this.#stays.dialog && document.querySelector('dialog') ? 1 : 0));

  /**
   * @param {(address: string) => Route | undefined} findRoute
   * @param {{ address: () => string, show: (life: AbortSignal) => void }} home the player's game
   */
  constructor(findRoute, home) {
    this.#findRoute = findRoute;
    this.#home = home;
  }

  /** Shows the player's game, and then whatever the address names. */
  start() {
    this.#showHome();
    // The event comes a while after the change, and the page may have written another address since.
    addEventListener('hashchange', ({ newURL }) => this.#visit(new URL(newURL).hash || '#play', undefined, true));
    const address = location.hash || (hasBoardInQuery() ? location.search : '');
    return address ? this.#visit(address, undefined, true) : Promise.resolve(this.#writeAddress(true));
  }

  /**
   * It never rejects: a failure becomes a notice, and the player stays where they were.
   * @param {string} address
   * @param {unknown} [handoff]
   */
  go(address, handoff) {
    // A link that leads on gives up its own entry, or Back would only open it again.
    return this.#visit(address, handoff, Boolean(this.#pending?.isInAddressBar));
  }

  /** Back to the player's game, from wherever. `isClosing` if they closed the place that had the board. */
  goHome({ isClosing = false } = {}) {
    const replaces = this.#pending?.isInAddressBar;
    this.#pending?.cancel.abort();
    this.#pending = null;
    this.#end('dialog');
    closeDialogs();
    if (this.#stays.board?.address !== null) this.#showHome();
    this.#writeAddress(replaces || isClosing, isClosing);
  }

  /** Drops a visit that is still on its way. A link goes on, since the address bar is all that holds it. */
  giveUp() {
    if (!this.#pending || this.#pending.isInAddressBar) return;
    this.#pending.cancel.abort();
    this.#pending = null;
  }

  /** The player has closed a dialog's place. */
  leaveDialog() {
    this.#end('dialog');
    this.#writeAddress(true, true);
  }

  /** The player's game has been swapped, though they went nowhere. */
  refreshAddress() {
    if (!this.#pending) this.#writeAddress(true);
  }

  /** Opens the board's place afresh where it is, as for another language. Dialogs stay as they are. */
  async redraw() {
    const stay = this.#stays.board;
    if (!stay?.address) return;
    const { address, life } = stay;
    const arrive = () => {
      life.signal.throwIfAborted();
      return this.#begin('board', address);
    };
    const open = await this.#findRoute(address)?.();
    await open?.({ address, handoff: undefined, signal: life.signal, arrive });
  }

  #showHome() {
    this.#home.show(this.#begin('board', null));
  }

  /** @type {(address: string, handoff: unknown, isInAddressBar: boolean) => Promise<void>} */
  async #visit(address, handoff, isInAddressBar) {
    const route = this.#findRoute(address);
    if (!route) return;
    this.#pending?.cancel.abort();
    const pending = { cancel: new AbortController(), isInAddressBar };
    const { signal } = pending.cancel;
    this.#pending = pending;
    endTrouble('request');
    /** @type {Visit['arrive']} */
    const arrive = (layer) => {
      signal.throwIfAborted();
      this.#pending = null;
      this.#end('dialog');
      closeDialogs();
      const life = this.#begin(layer, address);
      this.#writeAddress(isInAddressBar);
      return life;
    };
    try {
      if (isInAddressBar && address === (this.#home.address() || '#play')) return this.goHome();
      if (address === this.#stays.dialog?.address) return;
      if (address === this.#stays.board?.address && !handoff) return this.#uncover(isInAddressBar);
      const open = await load(route());
      signal.throwIfAborted();
      await open({ address, handoff, signal, arrive });
    } catch (error) {
      if (signal.aborted) return;
      // Where the fault is not the link's own, it stays in the address, so that a reload opens it.
      if (topicOf(error) === 'request' && !/^newer-/.test(Object(error).code)) this.#writeAddress(true);
      notifyError(error);
    } finally {
      if (this.#pending === pending) this.#pending = null;
    }
  }

  /** @param {boolean} replaces */
  #uncover(replaces) {
    this.#end('dialog');
    closeDialogs();
    this.#writeAddress(replaces);
  }

  /** @type {(layer: 'board' | 'dialog', address: string | null) => AbortSignal} */
  #begin(layer, address) {
    this.#end(layer);
    const life = new AbortController();
    this.#stays[layer] = { address, life };
    return life.signal;
  }

  /** @param {'board' | 'dialog'} layer */
  #end(layer) {
    const stay = this.#stays[layer];
    this.#stays[layer] = null;
    stay?.life.abort();
  }

  #writeAddress(replaces = false, isSpare = false) {
    const address = this.#stays.dialog?.address ?? this.#stays.board?.address ?? this.#home.address();
    this.#addressBar.write(address, { replaces, isSpare });
  }
}
