/** A position that the player draws, as a source for the board. */
import { Emitter } from '../../emitter.js';
import { Game, isOpened, Tile } from '../../engine/core.js';

/** @typedef {{ edited: [cell: number, before: number] }} Events */

/** @extends {Emitter<Events>} */
export class Drawing extends Emitter {
  /** The tile that a click lays down. */
  brush = 1;
  hasOwnBrush = true;
  clock = { ms: 0 };
  /** @type {import('../../board/source.js').Offers} */
  offers = { play: (click) => this.#lay(click), odds: true };

  /** @type {import('../../board/source.js').Source['hearOfOdds']} */
  hearOfOdds;

  /** @param {import('../../engine/core.js').Position} model */
  constructor(model) {
    super();
    this.model = model;
    this.state = model.state();
    this.caption = { level: this.state };
    // Any cell can be drawn on and nothing chords, as on a board that is all covered.
    this.underMouse = Game.fromMines(this.state.width, this.state.height, []);
  }

  /** @param {import('../../engine/core.js').Click} click */
  #lay({ action, cell }) {
    if (cell === null) return;
    const before = this.state.tiles[cell];
    const mark = isOpened(before) ? Tile.Covered : Tile.Flag;
    const wanted = action === 'flag' ? mark : this.brush;
    this.model.set(cell, before === wanted ? Tile.Covered : wanted);
    this.state = this.model.state();
    this.emit('edited', cell, before);
  }

  /** @type {import('../../board/source.js').Source['consult']} */
  consult = (ask) => ask(this.model.text());

  free() {
    this.model.free();
    this.underMouse.free();
  }
}
