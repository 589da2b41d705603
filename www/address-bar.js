/**
 * The browser's history. A place has an entry under its address, and each thing that is opened over it has one more
 * under the same address, so that Back closes it.
 *
 * What the player closes in another way leaves its entry spare. The next thing takes that over, and Back skips it.
 * `history.back()` would tidy it away, but lands later, after whatever the player has done next.
 */
import { opened as openThings } from './ui/page.js';

/**
 * @typedef {object} Entry
 * @property {{ address: string, opened: number }} [before] the entry before it
 * @property {number} [opened] how many open things it has room for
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
  /** The entry that Back or Forward would leave. */
  #last = this.#here;

  constructor() {
    openThings.on('added', () => this.#addOpened());
    addEventListener('popstate', () => {
      const left = this.#last;
      if (!history.state) history.replaceState({ before: { address: left.address, opened: left.opened } }, '');
      this.#last = this.#here;
      const { address, opened } = this.#here;
      if (address === left.address && opened < left.opened && !openThings.close(opened)) history.back();
    });
  }

  get #here() {
    const { before, opened = 0, isSpare } = /** @type {Entry} */ (history.state ?? {});
    return { address: location.hash, before, opened, isSpare };
  }

  /** @type {(address: string, how: { replaces?: unknown, isSpare?: boolean, search?: string }) => void} */
  #put(address, { replaces, isSpare, search = location.search }) {
    const here = this.#here;
    const before = replaces ? here.before : { address: here.address, opened: here.opened };
    // Of entries in a row with one address, each has room for one more, so that Back always has something to close or skip.
    const opened = before?.address === address ? before.opened + 1 : openThings.count;
    history[replaces ? 'replaceState' : 'pushState'](
      { before, opened, isSpare },
      '',
      location.pathname + search + address,
    );
    this.#last = this.#here;
  }

  #addOpened() {
    if (openThings.count > this.#here.opened) this.#put(location.hash, {});
  }

  /**
   * @param {string} address
   * @param {{ replaces?: boolean, isSpare?: boolean }} how
   */
  write(address, { replaces, isSpare }) {
    const [search, here] = [queryWithoutBoard(), this.#here];
    const isThere = location.hash === address || (address === '' && location.hash === '#play');
    if (isThere && search === location.search) return;
    const takesOver = here.before?.address !== address && (here.isSpare || here.opened > openThings.count);
    this.#put(address, { replaces: replaces || takesOver, isSpare, search });
  }
}
