/** A button for each tile that a position can hold. */
import { Tile } from '../../engine/core.js';
import { wordsFrom } from '../../language.js';
import { el, icon } from '../../widgets/dom.js';

const t = wordsFrom('analysis');

/** @type {Record<number, 'cell' | 'flag'>} */
const SYMBOLS = { [Tile.Covered]: 'cell', [Tile.Flag]: 'flag' };

/** @type {(label: string, pressed: number | null, choose: (tile: number) => void) => HTMLElement} */
export function tileButtons(label, pressed, choose) {
  const buttons = Array.from({ length: Tile.Flag + 1 }, (_, tile) => {
    const name = tile in SYMBOLS ? t(`tile.${SYMBOLS[tile]}`) : String(tile);
    const attributes = {
      'aria-label': name,
      title: name,
      'aria-pressed': pressed !== null && String(tile === pressed),
    };
    return el(
      'button',
      { class: 'button', type: 'button', ...attributes, onclick: () => choose(tile) },
      tile in SYMBOLS ? icon(SYMBOLS[tile]) : name,
    );
  });
  return el('div', { class: 'brushes', role: 'group', 'aria-label': label }, ...buttons);
}
