/** `<minesweeper-board>`: a board for any web page. docs/embedding.md is its manual. */
import { load } from '../download.js';
import { loadCore } from '../engine/core.js';
import { CORE_ADDRESS } from '../engine/core-address.js';
import { restEvents } from '../engine/rest.js';
import css from '../styles/element.css?inline';
import { el } from '../widgets/dom.js';
import { addStyles } from '../widgets/styles.js';
import { Words } from '../words/words.js';
import { CONTENT_ATTRIBUTES, LOOK_ATTRIBUTES, languageOf, readContent, readLook } from './attributes.js';
import { levelContent } from './game.js';
import { View } from './view.js';

/** @typedef {import('./view.js').Content} Content */

const TAG = 'minesweeper-board';
/** For when not even the words can be fetched. */
const LAST_RESORT = 'Minesweeper could not be loaded.';

/** @type {Set<Element>} */
const onPage = new Set();

/** @type {(element: Element, until: AbortSignal) => Promise<Content>} */
async function contentOf(element, until) {
  const wanted = await readContent(element);
  return 'link' in wanted ? (await load(import('./link.js'))).linkContent(wanted.link, until) : levelContent(wanted);
}

/** @type {(words: Words, error: unknown) => Promise<string>} */
const explain = (words, error) =>
  load(import('./complaint.js')).then(
    ({ complaintOf }) => (words.language ? complaintOf(words, error) : LAST_RESORT),
    () => LAST_RESORT,
  );

/** Any change makes its view anew, which shows the same content from where that stood. */
class MinesweeperBoard extends HTMLElement {
  static observedAttributes = [...CONTENT_ATTRIBUTES, ...LOOK_ATTRIBUTES];

  #root = this.attachShadow({ mode: 'open' });
  /** @type {{ attributes: string, content: Content } | undefined} */
  #last;
  /** The life of the view on show. */
  #shown = new AbortController();
  /** That of the next, which is the same once it is on show. */
  #coming = this.#shown;
  #isDue = false;

  connectedCallback() {
    onPage.add(this);
    this.#renewSoon();
  }

  disconnectedCallback() {
    onPage.delete(this);
    this.#renewSoon();
  }

  /** @type {(name: string, before: string | null, value: string | null) => void} */
  attributeChangedCallback(_name, before, value) {
    if (value !== before) this.#renewSoon();
  }

  /** @param {FocusOptions} [options] It goes to the cursor's cell. */
  focus(options) {
    const cell = this.#root.querySelector('[role=gridcell][tabindex="0"]');
    if (cell instanceof HTMLElement) cell.focus(options);
  }

  /** Once for several changes, and never in the middle of a move whose listener made them. */
  #renewSoon() {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      if (this.#coming !== this.#shown) this.#coming.abort();
      this.#coming = new AbortController();
      if (this.isConnected) return void this.#renew(this.#coming);
      this.#replaceView(this.#coming);
      if (onPage.size === 0) restEvents.emit('rest');
    });
  }

  /** @param {AbortController} life */
  async #renew(life) {
    const { signal } = life;
    const words = new Words(navigator.languages).keepUp(signal);
    const speaking = words.setLanguage(languageOf(this));
    const attributes = JSON.stringify(CONTENT_ATTRIBUTES.map((name) => this.getAttribute(name)));
    try {
      await Promise.all([speaking, loadCore({ module_or_path: CORE_ADDRESS })]);
      const look = readLook(this);
      const content = this.#last?.attributes === attributes ? this.#last.content : await contentOf(this, signal);
      if (signal.aborted) return;
      const hadFocus = this.matches(':focus-within');
      this.#last = { attributes, content };
      this.#replaceView(life);
      content(new View(this.#root, words, look, signal));
      if (hadFocus) this.focus({ preventScroll: true });
    } catch (error) {
      await speaking.catch(() => {});
      const message = await explain(words, error);
      if (signal.aborted) return;
      this.#replaceView(life);
      this.#root.append(
        el('p', { id: 'complaint', role: 'alert', lang: words.language || 'en', dir: 'auto' }, message),
      );
    }
  }

  /** @param {AbortController} life of what takes the place of the last view */
  #replaceView(life) {
    this.#shown.abort();
    this.#shown = life;
    this.#root.replaceChildren();
    this.#root.adoptedStyleSheets = [];
    if (this.isConnected) addStyles(this.#root, css);
  }
}

// A page may have our script from two addresses.
if (!customElements.get(TAG)) customElements.define(TAG, MinesweeperBoard);
