/**
 * Typed events.
 * @template {Record<string, unknown[]>} Events
 */
export class Emitter {
  /** @type {{ [Name in keyof Events]?: Set<(...args: Events[Name]) => void> }} */
  #listeners = {};

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(...args: Events[Name]) => void} listener
   * @param {AbortSignal} [until]
   */
  on(name, listener, until) {
    if (until?.aborted) return;
    this.#listeners[name] ??= new Set();
    this.#listeners[name].add(listener);
    until?.addEventListener('abort', () => this.#listeners[name]?.delete(listener));
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} args
   */
  emit(name, ...args) {
    const listeners = this.#listeners[name];
    // A listener that an earlier one has just removed must not be called.
    for (const listener of [...(listeners ?? [])]) if (listeners?.has(listener)) listener(...args);
  }
}
