/** What a press and a drag do to a draft. */
import { tileName } from '../../board/speech.js';
import { Tile } from '../../engine/core.js';
import { wordsFrom } from '../../language.js';
import { announce, nudge } from '../../ui/notices.js';
import { listenToDigits } from '../../ui/take-keys.js';
import { button, el } from '../../widgets/dom.js';
import { listenToStrokes } from '../common/drawing/strokes.js';
import { LAID } from './draft.js';

const t = wordsFrom('puzzles');

const TOOLS = /** @type {const} */ (['mine', 'open']);

/**
 * Gives the switch between the tools. A right click, a hold or the flag key uses the one that is not chosen.
 * @type {(board: import('../../board/board.js').Board, draft: import('./draft.js').Draft, life: AbortSignal) => HTMLElement}
 */
export function takeUpTools(board, draft, life) {
  let chosen = 0;

  /** @type {(cell: number, tool: number) => number} A cell that has it already is covered again. */
  const tileFor = (cell, tool) => (draft.sketch.tiles[cell] === LAID[TOOLS[tool]] ? Tile.Covered : LAID[TOOLS[tool]]);

  /** @type {(cell: number, tool: number) => void} */
  function press(cell, tool) {
    const isOpening = TOOLS[tool] === 'open';
    if (!isOpening || !draft.isFlooded(cell)) draft.lay([cell], tileFor(cell, tool));
    if (isOpening && draft.isFlooded(cell)) nudge(t('maker.flooded'), 3000);
    else announce(tileName(board.words, draft.state.tiles[cell]));
  }

  /** A stroke does to all its cells what it did to the first, and leaves those of the other tool alone. */
  function beginStroke() {
    /** @type {number | undefined} */
    let tile;
    let goesOn = false;
    return (/** @type {number[]} */ cells) => {
      tile ??= tileFor(cells[0], chosen);
      const free = cells.filter((cell) => draft.sketch.tiles[cell] !== LAID[TOOLS[1 - chosen]]);
      goesOn = draft.lay(free, tile, { goesOn }) || goesOn;
    };
  }

  const isStroking = listenToStrokes(board, beginStroke, life);
  draft.offers.play = ({ action, cell }) => {
    if (cell !== null && !isStroking()) press(cell, action === 'flag' ? 1 - chosen : chosen);
  };
  // A digit would start a game. 0 fits the view as ever.
  listenToDigits((digit, event) => {
    if (digit === 0) return;
    event.preventDefault();
    nudge(t('maker.no-digits'), 3000);
  }, life);

  const buttons = TOOLS.map((tool, at) => button(t(`maker.tool.${tool}`), () => choose(at)));
  /** @param {number} tool */
  function choose(tool) {
    chosen = tool;
    for (const [at, one] of buttons.entries()) one.ariaPressed = String(at === tool);
  }
  choose(chosen);
  return el('div', { class: 'two-way', role: 'group', 'aria-label': t('maker.tools') }, ...buttons);
}
