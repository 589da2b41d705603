/** What is drawn over the cells. Each layer has one owner, and none can wipe another's. All is in board coordinates. */

/**
 * @typedef {object} Overlay
 * @property {Map<number, import('./sprites.js').Mark>} marks by cell
 * @property {Float64Array | null} odds by cell
 * @property {number | null} sharedOdds a chance that many cells have, and that is not written on each
 * @property {Uint8Array | null} numbers by cell, how its number stands with its flags
 * @property {[x: number, y: number][]} trail a recorded pointer's last places, in cells
 */

/** From the bottom up. */
const ORDER = /** @type {const} */ ([
  'numbers',
  'start',
  'dealing',
  'verdict',
  'odds',
  'pencil',
  'slip',
  'watch',
  'review',
  'shortest',
  'exercise',
  'hint',
  'trail',
]);

/** @typedef {(typeof ORDER)[number]} LayerName */

export class Layers {
  /** @type {Map<LayerName, Partial<Overlay>>} */
  #contents = new Map();

  /**
   * Returns whether anything may look different.
   * @param {LayerName} name
   * @param {Partial<Overlay> | null} content
   */
  set(name, content) {
    if (!content) return this.#contents.delete(name);
    this.#contents.set(name, content);
    return true;
  }

  clear() {
    this.#contents.clear();
  }

  /** @returns {Overlay} */
  flatten() {
    const layers = ORDER.flatMap((name) => this.#contents.get(name) ?? []);
    return {
      marks: new Map(layers.flatMap(({ marks }) => [...(marks ?? [])])),
      odds: layers.findLast(({ odds }) => odds)?.odds ?? null,
      sharedOdds: layers.findLast(({ odds }) => odds)?.sharedOdds ?? null,
      numbers: layers.findLast(({ numbers }) => numbers)?.numbers ?? null,
      trail: layers.findLast(({ trail }) => trail)?.trail ?? [],
    };
  }
}
