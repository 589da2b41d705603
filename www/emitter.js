/**
 * Typed events.
 * @template {Record<string, unknown[]>} Events
 */
export class Emitter {
  /** @type {{ [Name in keyof Events]?: Set<(...args: Events[Name]) => void> }} */
  #listeners = {};

  /**
   * Returns the function that stops listening.
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(...args: Events[Name]) => void} listener
   */
  on(name, listener) {
    this.#listeners[name] ??= new Set();
    this.#listeners[name].add(listener);
    return () => void this.#listeners[name]?.delete(listener);
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} args
   */
  emit(name, ...args) {
    for (const listener of [...(this.#listeners[name] ?? [])]) listener(...args);
  }
}
