/**
 * Where the player is. Each place has an address in the fragment, so that Back, reload and bookmarks work.
 * They are in one place at a time: at their game, in a place that has borrowed the board, or on a page.
 */
import { AddressBar, hasBoardInQuery } from './address-bar.js';
import { load } from './download.js';
import { endTrouble } from './trouble.js';
import { endNoticesOfPlace, notifyError, topicOf } from './ui/notices.js';
import { closeDialogs } from './ui/page.js';

/**
 * @typedef {object} Visit One attempt to go to a place. Nothing changes until it arrives, or opens a game.
 * @property {string} address
 * @property {unknown} handoff what the caller already has in hand; a reload does without
 * @property {AbortSignal} signal aborts if the player goes elsewhere first
 * @property {(how?: { isPage?: boolean }) => AbortSignal} arrive ends what was there; its signal aborts in its turn
 *
 * @typedef {(visit: Visit) => unknown} Route opens a place
 * @typedef {{ address: string | null, life: AbortController }} Stay a null address is the player's game
 */

export class Router {
  #fetchRoute;
  #home;
  /** @type {Stay | null} */
  #stay = null;
  /** @type {string | null} The page from which the player came to a review or a lesson. */
  #lastPage = null;
  /** @type {{ cancel: AbortController, isInAddressBar: boolean } | null} */
  #pending = null;
  #addressBar = new AddressBar();

  /**
   * @param {(address: string) => Promise<Route | undefined>} fetchRoute
   * @param {{ address: () => string, show: (life: AbortSignal) => void }} home the player's game
   */
  constructor(fetchRoute, home) {
    this.#fetchRoute = fetchRoute;
    this.#home = home;
  }

  get address() {
    return this.#stay?.address ?? this.#home.address();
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

  /**
   * Back to the player's game, from wherever.
   * @param {{ isClosing?: boolean, prepare?: () => void }} [how] whether they closed the place that they were in, and
   * what to do between that place and the game
   */
  goHome({ isClosing = false, prepare } = {}) {
    const replaces = this.#pending?.isInAddressBar;
    this.#pending?.cancel.abort();
    this.#pending = null;
    this.#clear();
    prepare?.();
    if (this.#stay?.address !== null) this.#showHome();
    this.#writeAddress(replaces || isClosing, isClosing);
  }

  /** The player has closed a place that had the board, and goes back to a page or else to their game. */
  leave(page = this.#lastPage) {
    if (page) this.#visit(page, undefined, true);
    else this.goHome({ isClosing: true });
  }

  /** Drops a visit that is still on its way. A link goes on, since the address bar is all that holds it. */
  giveUp() {
    if (!this.#pending || this.#pending.isInAddressBar) return;
    this.#pending.cancel.abort();
    this.#pending = null;
  }

  /** The player's game has been swapped, though they went nowhere. */
  refreshAddress() {
    if (!this.#pending) this.#writeAddress(true);
  }

  /** Opens the place afresh where it is, as for another language. Dialogs stay as they are. */
  async redraw() {
    const stay = this.#stay;
    if (!stay?.address) return;
    const { address, life } = stay;
    const arrive = () => {
      life.signal.throwIfAborted();
      return this.#begin(address);
    };
    const open = await this.#fetchRoute(address);
    await open?.({ address, handoff: undefined, signal: life.signal, arrive });
  }

  #showHome() {
    this.#lastPage = null;
    this.#home.show(this.#begin(null));
  }

  /** @type {(address: string, handoff: unknown, isInAddressBar: boolean) => Promise<void>} */
  async #visit(address, handoff, isInAddressBar) {
    this.#pending?.cancel.abort();
    const pending = { cancel: new AbortController(), isInAddressBar };
    const { signal } = pending.cancel;
    this.#pending = pending;
    endTrouble('request');
    /** @type {Visit['arrive']} */
    const arrive = ({ isPage } = {}) => {
      signal.throwIfAborted();
      this.#pending = null;
      this.#clear();
      if (isPage) this.#lastPage = address;
      const life = this.#begin(address);
      this.#writeAddress(isInAddressBar);
      return life;
    };
    try {
      if (isInAddressBar && address === (this.#home.address() || '#play')) return this.goHome();
      if (address === this.#stay?.address && !handoff) return closeDialogs();
      const open = await load(this.#fetchRoute(address));
      signal.throwIfAborted();
      await open?.({ address, handoff, signal, arrive });
    } catch (error) {
      if (signal.aborted) return;
      // Where the fault is not the link's own, it stays in the address, so that a reload opens it.
      if (topicOf(error) === 'request' && !/^newer-/.test(Object(error).code)) this.#writeAddress(true);
      notifyError(error);
    } finally {
      if (this.#pending === pending) this.#pending = null;
    }
  }

  /** Takes away what belonged to the place that the player is leaving. */
  #clear() {
    closeDialogs();
    endNoticesOfPlace();
  }

  /** @param {string | null} address */
  #begin(address) {
    this.#stay?.life.abort();
    this.#stay = { address, life: new AbortController() };
    return this.#stay.life.signal;
  }

  #writeAddress(replaces = false, isSpare = false) {
    this.#addressBar.write(this.address, { replaces, isSpare });
  }
}
