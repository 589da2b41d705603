/** A position that the player draws, as a scene. */
import { Game } from '../engine/core.js';
import { isOpened, Tile } from '../engine/tiles.js';

/** `.mine` symbols, by tile. */
const SYMBOLS = '012345678HF';

export class Sketch {
  /** The tile that a click lays down. */
  brush = 1;
  /** @type {(cell: number) => void} */
  onEdit = () => {};
  hint = () => {};

  /** @param {string} position as the engine writes it; cells that it leaves out are covered */
  constructor(position) {
    const [header, ...rows] = position.split('\n');
    const [width, height, mines] = header.split('x').map(Number);
    // Never dealt: it is there for the board's geometry and the mouse.
    this.game = new Game({ width, height, mines: Math.min(mines, width * height - 1), deal: 'random' });
    const symbols = rows.join('');
    const tiles = new Uint8Array(width * height).map((_, cell) => SYMBOLS.indexOf(symbols[cell] ?? 'H'));
    this.mines = mines;
    this.state = { width, height, tiles, minesLeft: mines - tiles.filter((tile) => tile === Tile.FLAG).length };
  }

  /** @param {import('../engine/core.js').Click} click */
  play({ action, cell }) {
    if (cell === null) return;
    const tiles = this.state.tiles.slice();
    const wanted =
      action === 'flag' && !isOpened(tiles[cell]) ? Tile.FLAG : action === 'flag' ? Tile.COVERED : this.brush;
    const before = tiles[cell];
    tiles[cell] = before === wanted ? Tile.COVERED : wanted;
    const newFlags = Number(tiles[cell] === Tile.FLAG) - Number(before === Tile.FLAG);
    this.state = { ...this.state, tiles, minesLeft: this.state.minesLeft - newFlags };
    this.onEdit(cell);
  }

  position({ width, height, mines } = { width: this.state.width, height: this.state.height, mines: this.mines }) {
    const { tiles, width: ownWidth } = this.state;
    /** @type {(x: number, y: number) => string} */
    const symbol = (x, y) => (x < ownWidth && SYMBOLS[tiles[y * ownWidth + x]]) || 'H';
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => symbol(x, y)).join(''),
    );
    return `${width}x${height}x${mines}\n${rows.join('\n')}\n`;
  }

  timeMs() {
    return 0;
  }
}
