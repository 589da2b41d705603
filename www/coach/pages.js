/** Advice as pages, each a few words and the cells that they light. */
import { placeName } from '../board/speech.js';
import { percent, t } from '../language.js';
import { proofSentences } from './proof-words.js';

/**
 * @typedef {import('../board/board.js').Board} Board
 * @typedef {import('../board/sprites.js').Mark} Mark
 * @typedef {import('../../pkg/minesweeper.js').Explanation} Advice
 * @typedef {{ text: string, marks: Map<number, Mark>, ask?: string }} Page `ask` labels the button that leads to it.
 */

/** The first step lights a block this wide, on a fixed grid so that its middle gives nothing away. */
const AREA = 4;
/** A count of mines can rest on half the board's numbers, and lighting them all would point at nothing. */
const MAX_LIT_CLUES = 12;

/**
 * Later groups lie over earlier ones.
 * @param {Partial<Record<Mark, Iterable<number>>>} groups
 */
export const marksOf = (groups) =>
  new Map(
    Object.entries(groups).flatMap(([mark, cells]) => [...cells].map((cell) => [cell, /** @type {Mark} */ (mark)])),
  );

/**
 * A hint in its three steps: where, which numbers, and why.
 * @type {(board: Board, hint: Advice) => Page[]}
 */
export function hintPages(board, hint) {
  if (hint.kind === 'guess') {
    return [{ text: t('hint.must-guess'), marks: new Map() }, guessPage(board, hint)];
  }
  const wrongFlags = hint.wrongFlags.length > 0 ? ` ${t('hint.wrong-flags', { n: hint.wrongFlags.length })}` : '';
  const pattern = t(`pattern.${hint.pattern}`);
  // The numbers that only prove the player's flags right would be a distraction here.
  const comparisons = hint.steps.flatMap((step) => (!step.folded && step.tally) || []);
  const clues = new Set(comparisons.flatMap(({ whole, parts }) => [whole, ...parts].flatMap(({ clue }) => clue ?? [])));
  if (hint.usesMineCount && clues.size > MAX_LIT_CLUES) clues.clear();
  const key = clues.size === 0 ? 'hint.count-alone' : hint.usesMineCount ? 'hint.clues-and-count' : 'hint.clues';
  const marks = marksOf({ clue: clues, wrong: hint.wrongFlags });
  return [
    {
      text: t('hint.exists', { region: regionName(board, hint.cell) }) + wrongFlags,
      marks: marksOf({ area: areaAround(board, hint.cell) }),
    },
    { text: t(key, { n: clues.size, pattern }) + wrongFlags, marks, ask: t('hint.ask-clues') },
    ...proofPages(hint).map((page, at) => ({ ...page, ask: at === 0 ? t('hint.ask-proof') : undefined })),
  ];
}

/** @type {(advice: Advice) => Page[]} */
export function proofPages(advice) {
  /** @type {Map<number, Mark>} What each cell was last taken to be. */
  const taken = new Map();
  return proofSentences(advice, t).map(({ text, clues, cells, mines, safe, supposed, depth }) => {
    if (depth === 0) return { text, marks: marksOf({ clue: clues, subject: cells, mine: mines, safe }) };
    // Under a supposition nothing is certain, and a green tick would invite a fatal click.
    const marks = marksOf({ clue: clues, subject: cells, supposed: mines, 'supposed-safe': safe });
    for (const cell of supposed) {
      if (mines.includes(cell) || safe.includes(cell))
        taken.set(cell, mines.includes(cell) ? 'supposed' : 'supposed-safe');
      marks.set(cell, taken.get(cell) ?? 'subject');
    }
    return { text, marks };
  });
}

/** @type {(board: Board, hint: Advice) => Page} */
export function guessPage(board, { cell, risk, guess }) {
  const text = t('hint.guess', { risk: percent(risk), place: placeName(board.camera, cell) });
  return {
    text: guess ? `${text} ${reasonInWords(guess)}` : text,
    marks: marksOf({ target: [cell] }),
    ask: t('hint.ask-guess'),
  };
}

/** @param {import('../../pkg/minesweeper.js').BestMove} move */
export function reasonInWords({ reason, safestRisk, winChance }) {
  return t(`reason.${reason}`, { safest: percent(safestRisk), win: percent(winChance ?? 0) });
}

/** @type {(board: Board, cell: number) => string} */
function regionName({ camera }, cell) {
  const [column, row] = camera.placeOf(cell);
  const [across, down] = [Math.floor((3 * column) / camera.columns), Math.floor((3 * row) / camera.rows)];
  return t(`region.${down * 3 + across}`);
}

/** @type {(board: Board, cell: number) => number[]} */
function areaAround({ camera }, cell) {
  const [column, row] = camera.placeOf(cell);
  /** @type {(at: number, length: number) => number} */
  const start = (at, length) => Math.max(0, Math.min(at - (at % AREA), length - AREA));
  const [left, top] = [start(column, camera.columns), start(row, camera.rows)];
  /** @type {number[]} */
  const cells = [];
  const span = { left, top, right: Math.min(left + AREA, camera.columns), bottom: Math.min(top + AREA, camera.rows) };
  camera.forEachCell(span, (inside) => cells.push(inside));
  return cells;
}
