/** What a press, a drag and a typed tile do under each of the editor's tools. */
import { tileName } from '../../board/speech.js';
import { isOpened, Tile } from '../../engine/core.js';
import { wordsFrom } from '../../language.js';
import { announce } from '../../ui/notices.js';
import { askWhatCellIs } from './correction.js';

const t = wordsFrom('analysis');

/** @typedef {'correct' | 'paint' | 'fill' | 'type'} Tool */

export class Tools {
  /** @type {Tool} */
  tool;
  /** The tile that painting and filling lay down. */
  brush = 1;
  #board;
  #drawing;

  /** @param {import('./place.js').Desk} desk */
  constructor({ app, drawing }) {
    this.#board = app.board;
    this.#drawing = drawing;
    this.tool = this.choices[0];
  }

  /** @returns {Tool[]} */
  get choices() {
    return this.#drawing.sketch.picture ? ['correct', 'paint', 'fill', 'type'] : ['paint', 'fill', 'type'];
  }

  /** @type {(cells: number[], tile: number) => void} */
  #lay(cells, tile) {
    this.#drawing.lay(cells, tile);
    const name = tileName(this.#board.words, tile);
    announce(cells.length > 1 ? t('laid', { tile: name, n: cells.length }) : name);
  }

  /** @type {(cell: number, isSecondary: boolean) => void} A right click or a hold flags, or covers an open cell. */
  press(cell, isSecondary) {
    const { state, model } = this.#drawing;
    const before = state.tiles[cell];
    if (this.tool === 'correct') askWhatCellIs(this.#board, this.#drawing, cell);
    else if (isSecondary) this.#lay([cell], isOpened(before) || before === Tile.Flag ? Tile.Covered : Tile.Flag);
    else if (this.tool === 'type') this.#board.moveCursor(cell);
    else if (this.tool === 'fill') this.#lay([...model.area(cell)], this.brush);
    else this.#lay([cell], before === this.brush ? Tile.Covered : this.brush);
  }

  /** Gives what paints the cells of one stroke, which one undo takes back. */
  beginStroke() {
    let goesOn = false;
    return (/** @type {number[]} */ cells) => {
      goesOn = this.#drawing.lay(cells, this.brush, { goesOn }) || goesOn;
    };
  }

  /** @param {number} tile The cursor moves on as in a text. */
  type(tile) {
    const { grid, camera } = this.#board;
    const { cursor } = grid;
    this.#lay([cursor], tile);
    this.#board.moveCursor(Math.min(cursor + 1, this.#drawing.state.tiles.length - 1));
    if (grid.cursor % camera.width === 0)
      announce(t('typed.row', { tile: tileName(this.#board.words, tile), place: this.#board.namePlace(grid.cursor) }));
  }

  /** @param {number} steps before the cursor, which goes there */
  erase(steps) {
    const cell = Math.max(0, this.#board.grid.cursor - steps);
    this.#board.moveCursor(cell);
    this.#lay([cell], Tile.Covered);
  }
}
