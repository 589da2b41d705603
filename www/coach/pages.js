/** Advice as pages, each a few words and the cells that they light. */
import { isFair, Tile } from '../engine/core.js';
import { wordsWith } from '../words/parts.js';
import { lettersOf, marksOf, proofSentences } from './proof-sentences.js';

const wordsOn = wordsWith('hints', 'play');

/**
 * @typedef {import('../board/board.js').Board} Board
 * @typedef {import('../board/marks.js').Mark} Mark
 * @typedef {import('../../pkg/minesweeper.js').Explanation} Advice
 * @typedef {import('../../pkg/minesweeper.js').FlagCheck} FlagCheck
 * @typedef {import('./proof-sentences.js').NamePlace} NamePlace
 *
 * @typedef {object} Page
 * @property {string | ((namePlace: NamePlace) => string)} text Words that name a place are made afresh, since the board may have been turned.
 * @property {Map<number, Mark>} marks
 * @property {Map<number, string>} [letters]
 * @property {import('../../pkg/minesweeper.js').OutlinedGroup[]} [groups]
 * @property {number} [depth] how many suppositions are open
 * @property {string} [ask] labels the button that leads to it
 * @property {string | null} [pattern] that it names
 * @property {Proof} [proof] that is listed beside it
 * @property {[label: string, pages: Page[]]} [fork] another way on, which is taken from its second page
 *
 * @typedef {{ title: (namePlace: NamePlace) => string, steps: Page[], isVeiled?: boolean }} Proof A veiled one is listed
 * only as far as it has been read.
 */

/** A count of mines can rest on half the board's numbers, and lighting them all would point at nothing. */
const MAX_LIT_CLUES = 12;

/**
 * Where to look, and then either the answer and its proof, or the proof one step at a time.
 * @type {(board: Board, hint: Advice) => Page[]}
 */
export function hintPages(board, hint) {
  const { t } = wordsOn(board);
  if (hint.kind === 'guess' && board.source.state.puzzle) return [{ text: t('hint.no-way-on'), marks: new Map() }];
  if (hint.kind === 'guess' && isFair(board.source.caption.level)) return sparedPages(board, hint);
  if (hint.kind === 'guess') return [{ text: t('hint.must-guess'), marks: new Map() }, guessPage(board, hint)];
  return stepsTowards(board, hint.cell, hint, (region) => t('hint.exists', { region }));
}

/** @type {(board: Board, hint: Advice) => Page[]} Under fair rules a forced guess has no risk to weigh. */
function sparedPages(board, { cell }) {
  const { t } = wordsOn(board);
  const key = board.source.state.tiles[cell] === Tile.Flag ? 'hint.spared-on-flag' : 'hint.spared';
  return [
    { text: t('hint.any-guess'), marks: new Map() },
    {
      text: (namePlace) => t(key, { place: namePlace(cell) }),
      marks: marksOf({ target: [cell] }),
      ask: t('hint.ask-one'),
    },
  ];
}

/**
 * The same for flags that cannot all be right.
 * @type {(board: Board, check: FlagCheck) => Page[]}
 */
export function flagPages(board, check) {
  const { t } = wordsOn(board);
  const { fault, flags, sentences } = check;
  if (fault === 'wrong')
    return stepsTowards(board, flags[0], check, (region) => t('hint.wrong-flags', { n: flags.length, region }));
  if (sentences.length === 1) return proofPages(board, check);
  return [
    { text: t('hint.flags-clash'), marks: marksOf({ subject: flags }) },
    ...proofPages(board, check, t('hint.ask-proof')),
  ];
}

/** @type {(board: Board, cell: number, proof: Advice | FlagCheck, announce: (region: string) => string) => Page[]} */
function stepsTowards(board, cell, proof, announce) {
  const { t, paragraph } = wordsOn(board);
  const countsMines = proof.pattern === 'mine-count';
  const clues = new Set(proof.sentences.flatMap((sentence) => [...sentence.clues]));
  if (countsMines && clues.size > MAX_LIT_CLUES) clues.clear();
  const key = clues.size === 0 ? 'hint.count-alone' : countsMines ? 'hint.clues-and-count' : 'hint.clues';
  const pattern = proof.pattern ? t(`pattern.${proof.pattern}`) : '';
  const advice = clues.size > 0 || countsMines ? t(key, { n: clues.size, pattern }) : '';
  const letters = new Map([...lettersOf(proof.sentences)].filter(([clue]) => clues.has(clue)));
  const start = {
    text: () => paragraph(announce(regionName(board, cell)), advice),
    marks: marksOf({ lettered: clues }),
    letters,
    pattern: advice && proof.pattern,
  };
  // A proof of one sentence is its own answer.
  if (proof.sentences.length === 1) return [start, ...proofPages(board, proof, t('hint.ask-answer'))];
  const safe = safeCellsOf(proof);
  const answer =
    'fault' in proof
      ? { text: t('hint.answer-flag'), marks: marksOf({ wrong: [cell] }) }
      : { text: t('hint.answer', { n: safe.length }), marks: marksOf({ safe }) };
  const steps = proofPages(board, proof, t('hint.ask-proof'));
  /** @type {Page[][]} */
  const [told, veiled] = [[], []];
  const [toAnswer, toSteps] = [t('hint.ask-answer'), t('hint.ask-step')];
  told.push(
    { ...start, fork: [toSteps, veiled] },
    { ...answer, letters, ask: toAnswer, proof: steps[0].proof },
    ...steps,
  );
  veiled.push(start, ...stepPages(board, proof, { title: () => t('steps.veiled'), isVeiled: true }, toSteps));
  for (const page of veiled.slice(0, -1)) page.fork = [toAnswer, told];
  return told;
}

/** @param {Advice | FlagCheck} proof */
export const safeCellsOf = ({ sentences }) => [
  ...new Set(sentences.flatMap(({ depth, safe }) => (depth === 0 ? [...safe] : []))),
];

/** @type {(board: Board, advice: Advice | FlagCheck, heading: Omit<Proof, 'steps'>, ask?: string) => Page[]} One sentence needs no list. */
function stepPages(board, advice, heading, ask) {
  const { t, locale } = wordsOn(board);
  /** @type {Page[]} */
  const steps = proofSentences(advice, t, locale);
  const proof = steps.length > 1 ? { ...heading, steps } : undefined;
  for (const [at, step] of steps.entries()) Object.assign(step, { proof, ask: at === 0 ? ask : undefined });
  return steps;
}

/** @type {(board: Board, advice: Advice | FlagCheck, ask?: string) => Page[]} */
export function proofPages(board, advice, ask) {
  const { t } = wordsOn(board);
  const [claim, cell] = 'fault' in advice ? [advice.fault, advice.flags[0]] : [advice.kind, advice.cell];
  return stepPages(
    board,
    advice,
    { title: (namePlace) => t(`steps.why.${String(claim)}`, { place: namePlace(cell) }) },
    ask,
  );
}

/**
 * Why one cell is safe or a mine, or else its risk.
 * @type {(board: Board, explanation: Advice) => Page[]}
 */
export function explanationPages(board, explanation) {
  const { t, percent } = wordsOn(board);
  const { kind, cell, risk } = explanation;
  if (kind !== 'guess') return proofPages(board, explanation);
  return [{ text: t('why.uncertain', { risk: percent(risk) }), marks: marksOf({ subject: [cell] }) }];
}

/** @type {(board: Board, hint: Advice, reason?: string) => Page} */
export function guessPage(board, { cell, risk, guess }, reason = guess ? reasonInWords(board, guess) : '') {
  const { t, paragraph, percent } = wordsOn(board);
  const key = board.source.state.tiles[cell] === Tile.Flag ? 'hint.guess-on-flag' : 'hint.guess';
  return {
    text: (namePlace) => paragraph(t(key, { risk: percent(risk), place: namePlace(cell) }), reason),
    marks: marksOf({ target: [cell] }),
    ask: t('hint.ask-guess'),
  };
}

/** @type {(board: Board, move: import('../../pkg/minesweeper.js').BestMove) => string} */
export function reasonInWords(board, { reason, risk, safestRisk, winChance }) {
  const { t, percent } = wordsOn(board);
  const safest = percent(safestRisk);
  const key = reason === 'progress' && safest === percent(risk) ? 'as-safe' : reason;
  return t(`reason.${key}`, { safest, win: percent(winChance ?? 0) });
}

/** @type {(board: Board, cell: number) => string} */
function regionName(board, cell) {
  const { t } = wordsOn(board);
  const { camera } = board;
  const [column, row] = camera.slotOf(cell).map((line, axis) => line - camera.first[axis]);
  const [across, down] = [Math.floor((3 * column) / camera.columns), Math.floor((3 * row) / camera.rows)];
  return t(`region.${down * 3 + across}`);
}
