/** A page's letters and groups: on the board, in its words, in the cells' names, and read out. */
import { hueClass } from '../board/diagram.js';
import { placeName } from '../board/speech.js';
import { commaList, paragraph } from '../format.js';
import { wordsFrom } from '../language.js';
import { el } from '../ui/dom.js';
import { announce } from '../ui/notices.js';
import { wordsOf } from './pages.js';
import { hueOf, LETTER } from './proof-sentences.js';

const t = wordsFrom('hints', 'play');

/**
 * @typedef {import('../board/board.js').Board} Board
 * @typedef {Pick<import('./pages.js').Page, 'marks' | 'letters' | 'groups'>} Figure
 * @typedef {import('../../pkg/minesweeper.js').Bound | null} Bound null for exactly
 */

/** More places than this are too many to listen to; the cells' own labels still carry their marks. */
const SPOKEN_PLACES = 8;
const WRITTEN_PLACES = 24;
const SIGNS = { 'at-least': '≥', 'at-most': '≤' };
const FINDINGS = ['mine', 'safe', 'supposed', 'supposed-safe', 'subject'];

/** @type {(group: { bound: Bound, mines: number, beyond?: number }) => [long: string, short: string]} What is known of a group. */
export function groupLabel({ bound, mines, beyond }) {
  const [long, short] = [t(`group.${bound ?? 'exactly'}`, { n: mines }), (bound ? SIGNS[bound] : '') + mines];
  return beyond ? [t('group.beyond', { known: long }), `${short}…`] : [long, short];
}

/** @param {string} text Gives it with each letter on a disc of its colour. */
export const withLetters = (text) =>
  text.split(LETTER).map((part, at) => (at % 2 ? el('b', { class: `letter ${hueClass(hueOf(part))}` }, part) : part));

/** @type {(figure: Figure) => import('../board/diagram.js').Diagram} */
export function diagramOf({ marks, letters = new Map(), groups = [] }) {
  const named = (/** @type {number} */ cell) => ({ name: letters.get(cell), hue: hueOf(letters.get(cell)) });
  const lit = [...letters.keys()].filter((cell) => marks.get(cell) === 'lettered');
  const outlines = groups.map((group) => ({
    ...named(group.clue),
    cells: [...group.cells],
    label: groupLabel(group),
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

/** @type {(board: Board, what: string, cells: number[], most: number) => string} */
function listed({ camera }, what, cells, most) {
  const places = cells.slice(0, most).map((cell) => placeName(camera, cell));
  const more = cells.length > most ? [t('mark.more', { n: cells.length - most })] : [];
  return what + t('colon') + [...places, ...more].join(t('semicolon')) + t('stop');
}

/** @type {(board: Board, cell: number, letter?: string) => string} */
const letterInWords = ({ camera, source }, cell, letter) =>
  t('letter.is', { letter: String(letter), n: source.state.tiles[cell], place: placeName(camera, cell) });

/** @type {(board: Board, figure: Figure, most: number) => string[]} Where its groups lie, and its marks on covered cells. */
function placesInWords(board, { marks, letters = new Map(), groups = [] }, most) {
  const outlined = groups
    .slice(0, most)
    .map((group) =>
      listed(board, t('group', { name: letters.get(group.clue), known: groupLabel(group)[0] }), [...group.cells], most),
    );
  const kinds = [...new Set(marks.values())].filter((mark) => mark !== 'lettered');
  return [...outlined, ...kinds.map((mark) => listed(board, t(`mark.${mark}`), cellsWith(marks, mark), most))];
}

/** @type {(marks: Figure['marks'], mark: string) => number[]} */
const cellsWith = (marks, mark) => [...marks.keys()].filter((cell) => marks.get(cell) === mark);

/** @type {(board: Board, text: string, figure: Figure, how?: { followsOn?: boolean }) => void} With the places that it lights. */
export function readOut(board, text, figure, how) {
  const lit = cellsWith(figure.marks, 'lettered').slice(0, SPOKEN_PLACES);
  const numbers = lit.map((cell) => letterInWords(board, cell, figure.letters?.get(cell)));
  announce([text.replace(LETTER, '$1'), ...numbers, ...placesInWords(board, figure, SPOKEN_PLACES)].join(' '), how);
}

/** @type {(board: Board, marks: Figure['marks']) => string} A line for each kind. */
export const marksAsText = (board, marks) =>
  placesInWords(board, { marks }, WRITTEN_PLACES)
    .map((line) => `- ${line}`)
    .join('\n');

/** @type {(board: Board, steps: import('./pages.js').Page[]) => string} Numbered, with all that the board would show. */
export function proofAsText(board, steps) {
  const key = [...(steps[0]?.letters ?? [])].map(([cell, letter]) => letterInWords(board, cell, letter));
  const lines = steps.map(({ text, marks, letters, groups = [] }, at) => {
    const isNew = (/** @type {(typeof groups)[number]} */ { clue, cells }) =>
      !steps[at - 1]?.groups?.some((known) => known.clue === clue && known.cells.join() === cells.join());
    const found = new Map([...marks].filter(([, mark]) => [...FINDINGS, 'wrong'].includes(mark)));
    const places = placesInWords(board, { marks: found, letters, groups: groups.filter(isNew) }, WRITTEN_PLACES);
    const words = wordsOf(text, (cell) => placeName(board.camera, cell)).replace(LETTER, '$1');
    return [`${at + 1}. ${words}`, ...places.map((line) => `   - ${line}`)].join('\n');
  });
  return [paragraph(...key), lines.join('\n')].filter(Boolean).join('\n\n');
}
