/** A page's letters and groups: on the board, in its words, and in the cells' names. */
import { hueClass } from '../board/diagram.js';
import { el } from '../widgets/dom.js';
import { wordsWith } from '../words/parts.js';
import { FINDINGS, groupLabel } from './narration.js';
import { hueOf, LETTER } from './proof-sentences.js';

const wordsOn = wordsWith('hints', 'play');

/**
 * @typedef {import('../board/board.js').Board} Board
 * @typedef {import('./narration.js').Figure} Figure
 */

/** @param {string} text Gives it with each letter on a disc of its colour. */
export const withLetters = (text) =>
  text.split(LETTER).map((part, at) => (at % 2 ? el('b', { class: `letter ${hueClass(hueOf(part))}` }, part) : part));

/** @type {(board: Board, figure: Figure) => import('../board/diagram.js').Diagram} */
export function diagramOf(board, { marks, letters = new Map(), groups = [] }) {
  const named = (/** @type {number} */ cell) => ({ name: letters.get(cell), hue: hueOf(letters.get(cell)) });
  const lit = [...letters.keys()].filter((cell) => marks.get(cell) === 'lettered');
  const outlines = groups.map((group) => ({
    ...named(group.clue),
    cells: [...group.cells],
    label: groupLabel(board, group),
    isWordy: group.beyond > 0,
  }));
  const found = [...marks.keys()].filter((cell) => FINDINGS.includes(String(marks.get(cell))));
  // What one number decides is in its colour too, unless that would look like a part of its group.
  const isApart = lit.length === 1 && found.length > 0 && !groups.some(({ clue }) => clue === lit[0]);
  const decided = isApart ? [{ hue: named(lit[0]).hue, cells: found }] : [];
  return {
    badges: [...letters.keys()].map((cell) => ({ cell, ...named(cell), isLit: lit.includes(cell) })),
    outlines: [...outlines, ...decided],
    taken: [...marks.keys()],
  };
}

/** @type {(board: Board, diagram: import('../board/diagram.js').Diagram) => Map<number, string>} What it adds to the names of cells. */
export function notesOf(board, { badges = [], outlines = [] }) {
  const { t, commaList } = wordsOn(board);
  const notes = new Map(badges.map(({ cell, name }) => [cell, t('letter', { letter: name })]));
  for (const { cells, name, label } of outlines) {
    if (!label) continue;
    const note = t('group.in', { name: String(name), known: label[0] });
    for (const cell of cells) notes.set(cell, commaList(notes.get(cell), note));
  }
  return notes;
}
