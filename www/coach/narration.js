/** Where a page's letters, groups and marks lie, for those who cannot see them: read out, or as text. */
import { wordsWith } from '../words/parts.js';
import { LETTER, textOf } from './proof-sentences.js';

const wordsOn = wordsWith('hints', 'play');

/**
 * @typedef {import('../board/board.js').Board} Board
 * @typedef {Pick<Board, 'words' | 'namePlace'>} Narrator A board, or whatever else can name its cells.
 * @typedef {import('./pages.js').Page} Page
 * @typedef {Pick<Page, 'marks' | 'letters' | 'groups'>} Figure
 * @typedef {import('../../pkg/minesweeper.js').Bound | null} Bound null for exactly
 */

/** More places than this are too many to listen to; the cells' own labels still carry their marks. */
const SPOKEN_PLACES = 8;
const WRITTEN_PLACES = 24;
const SIGNS = { 'at-least': '≥', 'at-most': '≤' };
export const FINDINGS = ['mine', 'safe', 'supposed', 'supposed-safe', 'subject'];

/**
 * What is known of a group.
 * @type {(narrator: Narrator, group: { bound: Bound, mines: number, beyond?: number }) => [long: string, short: string]}
 */
export function groupLabel(narrator, { bound, mines, beyond }) {
  const { t } = wordsOn(narrator);
  const [long, short] = [t(`group.${bound ?? 'exactly'}`, { n: mines }), (bound ? SIGNS[bound] : '') + mines];
  return beyond ? [t('group.beyond', { known: long }), `${short}…`] : [long, short];
}

/** @type {(board: Board, cell: number, letter?: string) => string} */
function letterInWords(board, cell, letter) {
  const [{ t }, n] = [wordsOn(board), board.source.state.tiles[cell]];
  return t('letter.is', { letter: String(letter), n, place: board.namePlace(cell) });
}

/** @type {(narrator: Narrator, figure: Figure, most: number) => string[]} Where its groups lie, and its marks on covered cells. */
function placesInWords(narrator, { marks, letters = new Map(), groups = [] }, most) {
  const { t, language } = wordsOn(narrator);
  /** @type {(what: string, cells: number[]) => string} */
  function listed(what, cells) {
    const places = cells.slice(0, most).map(narrator.namePlace);
    const more = cells.length > most ? [t('mark.more', { n: cells.length - most })] : [];
    const heading = what.replace(/^./u, (first) => first.toLocaleUpperCase(language));
    return heading + t('colon') + [...places, ...more].join(t('semicolon')) + t('stop');
  }
  const outlined = groups
    .slice(0, most)
    .map((group) =>
      listed(t('group', { name: letters.get(group.clue), known: groupLabel(narrator, group)[0] }), [...group.cells]),
    );
  const kinds = [...new Set(marks.values())].filter((mark) => mark !== 'lettered');
  return [...outlined, ...kinds.map((mark) => listed(t(`mark.${mark}`), cellsWith(marks, mark)))];
}

/** @type {(marks: Figure['marks'], mark: string) => number[]} */
export const cellsWith = (marks, mark) => [...marks.keys()].filter((cell) => marks.get(cell) === mark);

/** @type {(board: Board, text: string, figure: Figure, how?: { followsOn?: boolean }) => void} With the places that it lights. */
export function readOut(board, text, figure, how) {
  const lit = cellsWith(figure.marks, 'lettered').slice(0, SPOKEN_PLACES);
  const numbers = lit.map((cell) => letterInWords(board, cell, figure.letters?.get(cell)));
  const places = placesInWords(board, figure, SPOKEN_PLACES);
  board.host.announce([text.replace(LETTER, '$1'), ...numbers, ...places].join(' '), how);
}

/** @type {(board: Board, marks: Figure['marks']) => string} A line for each kind. */
export const marksAsText = (board, marks) =>
  placesInWords(board, { marks }, WRITTEN_PLACES)
    .map((line) => `- ${line}`)
    .join('\n');

/** @type {(narrator: Narrator, steps: Page[]) => { text: string, places: string[] }[]} With what each step adds to the board. */
export const stepsInWords = (narrator, steps) =>
  steps.map(({ text, marks, letters, groups = [] }, at) => {
    const isNew = (/** @type {(typeof groups)[number]} */ { clue, cells }) =>
      !steps[at - 1]?.groups?.some((known) => known.clue === clue && known.cells.join() === cells.join());
    const found = new Map([...marks].filter(([, mark]) => [...FINDINGS, 'wrong'].includes(mark)));
    return {
      text: textOf(text, narrator.namePlace).replace(LETTER, '$1'),
      places: placesInWords(narrator, { marks: found, letters, groups: groups.filter(isNew) }, WRITTEN_PLACES),
    };
  });

/** @type {(board: Board, steps: Page[]) => string} Numbered, with all that the board would show. */
export function proofAsText(board, steps) {
  const key = [...(steps[0]?.letters ?? [])].map(([cell, letter]) => letterInWords(board, cell, letter));
  const lines = stepsInWords(board, steps).map(({ text, places }, at) =>
    [`${at + 1}. ${text}`, ...places.map((line) => `   - ${line}`)].join('\n'),
  );
  return [board.words.paragraph(...key), lines.join('\n')].filter(Boolean).join('\n\n');
}
