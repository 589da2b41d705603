/** A page's letters and groups: on the board, in its words, in the cells' names, and read out. */
import { hueClass } from '../board/diagram.js';
import { placeName } from '../board/speech.js';
import { commaList } from '../format.js';
import { wordsFrom } from '../language.js';
import { el } from '../ui/dom.js';
import { announce } from '../ui/notices.js';
import { hueOf, LETTER } from './proof-sentences.js';

const t = wordsFrom('hints', 'play');

/**
 * @typedef {Pick<import('./pages.js').Page, 'marks' | 'letters' | 'groups'>} Figure
 * @typedef {import('../../pkg/minesweeper.js').Bound | null} Bound null for exactly
 */

/** More places than this are too many to listen to; the cells' own labels still carry their marks. */
const SPOKEN_PLACES = 8;
const SIGNS = { 'at-least': '≥', 'at-most': '≤' };
const FINDINGS = ['mine', 'safe', 'supposed', 'supposed-safe', 'subject'];

/** @type {(group: { bound: Bound, mines: number }) => [long: string, short: string]} What is known of a group. */
export const groupLabel = ({ bound, mines }) => [
  t(`group.${bound ?? 'exactly'}`, { n: mines }),
  (bound ? SIGNS[bound] : '') + mines,
];

/** @param {string} text Gives it with each letter on a disc of its colour. */
export const withLetters = (text) =>
  text.split(LETTER).map((part, at) => (at % 2 ? el('b', { class: `letter ${hueClass(hueOf(part))}` }, part) : part));

/** @type {(figure: Figure) => import('../board/diagram.js').Diagram} */
export function diagramOf({ marks, letters = new Map(), groups = [] }) {
  const named = (/** @type {number} */ cell) => ({ name: letters.get(cell), hue: hueOf(letters.get(cell)) });
  const lit = [...letters.keys()].filter((cell) => marks.get(cell) === 'lettered');
  const outlines = groups.map((group) => ({ ...named(group.clue), cells: [...group.cells], label: groupLabel(group) }));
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

/** @type {(diagram: import('../board/diagram.js').Diagram) => Map<number, string>} What it adds to the names of cells. */
export function notesOf({ badges = [], outlines = [] }) {
  const notes = new Map(badges.map(({ cell, name }) => [cell, t('letter', { letter: name })]));
  for (const { cells, name, label } of outlines) {
    if (!label) continue;
    const note = t('group.in', { name: String(name), known: label[0] });
    for (const cell of cells) notes.set(cell, commaList(notes.get(cell), note));
  }
  return notes;
}

/** @type {(board: import('../board/board.js').Board, text: string, figure: Figure) => void} With the places that it lights. */
export function readOut({ camera, source }, text, { marks, letters = new Map(), groups = [] }) {
  /** @type {(what: string, cells: number[]) => string} */
  function listed(what, cells) {
    const places = cells.slice(0, SPOKEN_PLACES).map((cell) => placeName(camera, cell));
    const more = cells.length > SPOKEN_PLACES ? [t('mark.more', { n: cells.length - SPOKEN_PLACES })] : [];
    return what + t('colon') + [...places, ...more].join(t('semicolon')) + t('stop');
  }
  const cellsWith = (/** @type {string} */ mark) => [...marks.keys()].filter((cell) => marks.get(cell) === mark);
  const numbers = cellsWith('lettered')
    .slice(0, SPOKEN_PLACES)
    .map((cell) =>
      t('letter.is', { letter: letters.get(cell), n: source.state.tiles[cell], place: placeName(camera, cell) }),
    );
  const outlined = groups
    .slice(0, SPOKEN_PLACES)
    .map((group) =>
      listed(t('group', { name: letters.get(group.clue), known: groupLabel(group)[0] }), [...group.cells]),
    );
  const others = [...new Set(marks.values())].filter((mark) => mark !== 'lettered');
  const marked = others.map((mark) => listed(t(`mark.${mark}`), cellsWith(mark)));
  announce([text.replace(LETTER, '$1'), ...numbers, ...outlined, ...marked].join(' '));
}
