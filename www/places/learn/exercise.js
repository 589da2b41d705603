/** A position to find a move in, as a source for the board. */
import { Game } from '../../engine/core.js';

export class Exercise {
  /** @type {import('../../board/source.js').Clock} */
  clock = { ms: 0, isHidden: true };
  /** @type {import('../../board/source.js').Offers} */
  offers = {};
  /** @type {(() => unknown) | undefined} Hears that a hint or the odds were asked for. */
  onHelp;

  /** @param {string} save */
  constructor(save) {
    this.model = Game.load(save);
    this.state = this.#read();
    /** @type {import('../../board/source.js').Caption} */
    this.caption = { level: this.model.options() };
  }

  /** The engine holds it as a puzzle, but the page must not show it as one. */
  #read() {
    return { ...this.model.state(), puzzle: null };
  }

  /** @param {string} save */
  load(save) {
    const model = Game.load(save);
    this.model.free();
    this.model = model;
    this.state = this.#read();
    this.caption = { ...this.caption, level: model.options() };
  }

  /** @param {import('../../engine/core.js').Click} click to which there is no objection */
  play(click) {
    const outcome = this.model.playDecided(click, { ruling: null, mineCells: null });
    this.state = this.#read();
    return outcome;
  }

  /** @type {import('../../board/source.js').Source['consult']} */
  consult = (ask) => {
    this.onHelp?.();
    return ask(this.model.position());
  };

  free() {
    this.model.free();
  }
}
