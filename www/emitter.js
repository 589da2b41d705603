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
    // One listener may end another, whose game is then gone.
    for (const listener of [...(listeners ?? [])]) if (listeners?.has(listener)) listener(...args);
  }
}
