/** What a board is given by whatever shows it: the page, or an element on someone else's page. */

/** How presses and keys work, until a player chooses otherwise. */
export const USUAL_CONTROLS = {
  leftChords: true,
  holdMs: 350,
  vibration: true,
  lightsCounted: false,
  clockTenths: false,
  keysAtPointer: true,
  /** Only the keys that differ from the usual ones, by command. */
  keys: /** @type {Record<string, string>} */ ({}),
};

/**
 * @typedef {import('../widgets/voice.js').Voice & Surroundings} Host
 *
 * @typedef {object} Surroundings
 * @property {Document | ShadowRoot} root in which the board lies
 * @property {import('../words/words.js').Words} words
 * @property {typeof USUAL_CONTROLS} controls They may change at any time.
 * @property {import('../widgets/gate.js').Gate} gate
 * @property {import('../widgets/opened.js').Opened} opened
 * @property {() => number[]} room the width and height by which a board is turned, or starts zoomed in
 * @property {(text: string) => unknown} notify says what must not be missed
 * @property {<Args extends unknown[]>(work: (...args: Args) => unknown) => (...args: Args) => Promise<void>} guarded
 * wraps a request of the player's, so that they are told if it fails
 * @property {typeof import('../download.js').load} load It rejects if the board has ended meanwhile.
 * @property {boolean} [isGuest] The wheel and a swipe then belong to the page around it.
 * @property {AbortSignal} [until] The board then lets go of all that it holds.
 */
