/**
 * The browser's history. A place has an entry under its address, and each thing that is opened over it has one more
 * under the same address, so that Back closes it.
 *
 * What the player closes in another way leaves its entry spare. The next thing takes that over, and Back skips it.
 * `history.back()` would tidy it away, but lands later, after whatever the player has done next.
 */
import { closeOpened, countOpened, openedEvents } from './ui/opened.js';

/**
 * @typedef {object} Entry
 * @property {string} [before] the address of the entry before it
 * @property {number} [opened] how many things are open in it
 * @property {boolean} [isSpare] its place was closed
 */

/** Another program's link to a board comes in the query, as a size `b` and its mines `m`. Hosts use `m` too. */
export const hasBoardInQuery = () =>
  [/[?&]b=\d+(&|$)/, /[?&]m=[0-9a-v]{3}/].every((part) => part.test(location.search));

function queryWithoutBoard() {
  if (!hasBoardInQuery()) return location.search;
  const others = location.search
    .slice(1)
    .split('&')
    .filter((parameter) => !/^[bm]=/.test(parameter));
  return others.length > 0 ? `?${others.join('&')}` : '';
}

export class AddressBar {
  #countOpened;
  /** The entry that Back or Forward would leave. */
  #last = this.#here;

  /** @param {() => number} countOwn gives how many of the open things are places, which have entries anyway */
  constructor(countOwn) {
    this.#countOpened = () => countOpened() - countOwn();
    openedEvents.on('added', () => this.#addOpened());
    addEventListener('popstate', () => {
      const left = this.#last;
      if (!history.state) history.replaceState({ before: left.address }, '');
      this.#last = this.#here;
      const { address, opened } = this.#here;
      if (address === left.address && opened < left.opened && !closeOpened(opened + countOwn())) history.back();
    });
  }

  get #here() {
    const { before, opened = 0, isSpare } = /** @type {Entry} */ (history.state ?? {});
    return { address: location.hash, before, opened, isSpare };
  }

  /** @type {(replaces: unknown, address: string, entry: Entry) => void} */
  #put(replaces, address, entry) {
    const before = replaces ? this.#here.before : location.hash;
    history[replaces ? 'replaceState' : 'pushState']({ ...entry, before }, '', address);
    this.#last = this.#here;
  }

  #addOpened() {
    const opened = this.#countOpened();
    if (opened > this.#here.opened) this.#put(false, location.href, { opened });
  }

  /**
   * @param {string} address
   * @param {{ replaces?: boolean, isSpare?: boolean }} how
   */
  write(address, { replaces, isSpare }) {
    const [search, here, opened] = [queryWithoutBoard(), this.#here, this.#countOpened()];
    const isThere = location.hash === address || (address === '' && location.hash === '#play');
    if (isThere && search === location.search) return;
    // Two entries in a row with one address would make a Back that does nothing.
    const isTwin = here.before === address;
    const takesOver = replaces || (!isTwin && (here.isSpare || here.opened > opened));
    this.#put(takesOver, location.pathname + search + address, {
      isSpare,
      opened: takesOver && isTwin ? Math.max(opened + 1, here.opened) : opened,
    });
  }
}
