/** A set on paper: its puzzles, and then their answers on a page of their own. */
import { PALETTES } from '../../board/palettes.js';
import { paintScene } from '../../board/picture.js';
import { marksOf } from '../../coach/proof-sentences.js';
import { runJob } from '../../engine/jobs.js';
import { paragraph } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { storeEvents } from '../../store/events.js';
import { el } from '../../widgets/dom.js';
import { cutsInWords } from '../common/drawing/drawing.js';
import { stateOfPosition } from '../common/scenes.js';
import { titleOf } from './cards.js';
import { sceneOnPaper, solvedScene } from './items.js';

const t = wordsFrom('puzzles');

/**
 * @typedef {import('../../store/sets.js').PuzzleSet} PuzzleSet
 * @typedef {import('../../store/sets.js').Item} Item
 */

/** @type {import('../../board/palettes.js').Palette} Black on white, with covered cells light enough to write in. */
const PAPER = {
  ...PALETTES.light,
  plate: '#9c9c9c',
  covered: '#dcdcdc',
  highlight: '#dcdcdc',
  shade: '#dcdcdc',
  digits: Array(8).fill('#000'),
  flag: '#000',
  ink: '#000',
  mine: '#000',
  danger: '#000',
  safe: '#000',
};
/** A cell is about 11 mm on the page of puzzles, at some 200 dots an inch. */
const CELL = { mm: 11, pixels: 88 };
const MOST_PIXELS = 1600;

/** @type {(scene: import('../../board/picture.js').Scene, number: number, words: string) => HTMLElement} */
function figure(scene, number, words) {
  const side = Math.min(MOST_PIXELS, CELL.pixels * Math.max(scene.width, scene.height));
  const made = el(
    'figure',
    {},
    paintScene(scene, PAPER, side),
    el('figcaption', {}, el('b', {}, `${number}. `), words),
  );
  made.style.setProperty('--width', `${CELL.mm * scene.width}mm`);
  return made;
}

/** @type {(item: Item, at: number) => HTMLElement} */
function task(item, at) {
  const scene = 'save' in item ? sceneOnPaper(item.save) : stateOfPosition(item.position);
  const mines = 'mines' in scene ? scene.mines : scene.minesLeft;
  const words = paragraph(
    t('save' in item ? 'print.puzzle' : 'print.question'),
    mines !== null && t('print.mines', { n: mines }),
    scene.shape !== 'square' && t(`print.shape.${String(scene.shape)}`),
    'cutSides' in scene && cutsInWords(scene),
  );
  return figure(scene, at + 1, words);
}

/** @type {(position: string) => Promise<number[]>} */
const safeCellsIn = (position) =>
  runJob('probabilities', [position]).then(
    (odds) => [...odds.keys()].filter((cell) => odds[cell] === 0),
    // One that is too complex to count still has the cells of its proof.
    async (error) =>
      error.code === 'too-complex' ? [...(await runJob('hint', [position])).safeCells] : Promise.reject(error),
  );

/** @type {(set: PuzzleSet, safeCells: Map<string, number[]>) => HTMLElement} */
function sheetOf(set, safeCells) {
  /** @type {(item: Item, at: number) => HTMLElement} */
  function answer(item, at) {
    if ('save' in item) return figure(solvedScene(item.save), at + 1, '');
    const marks = marksOf({ safe: safeCells.get(item.position) ?? [] });
    return figure({ ...stateOfPosition(item.position), marks }, at + 1, t('print.safe'));
  }
  return el(
    'div',
    { id: 'paper' },
    el('section', {}, el('h2', {}, titleOf(set)), el('p', {}, t('print.rules')), ...set.items.map(task)),
    el(
      'section',
      { class: 'answers' },
      el('h2', {}, t('print.answers', { title: titleOf(set) })),
      ...set.items.map(answer),
    ),
  );
}

/**
 * While `life` lasts, the browser prints the set in place of the page. Returns what asks it to.
 * @param {() => PuzzleSet} current
 * @param {AbortSignal} life
 */
export function preparePrinting(current, life) {
  /** @type {Map<string, number[]>} Found beforehand, since the browser's own Print does not wait. */
  const safeCells = new Map();
  async function findAnswers() {
    for (const item of current().items)
      if ('position' in item && !safeCells.has(item.position))
        safeCells.set(item.position, await safeCellsIn(item.position));
  }
  const takeAway = () => document.getElementById('paper')?.remove();
  function layOut() {
    takeAway();
    document.body.append(sheetOf(current(), safeCells));
  }
  // A failure shows when the player asks to print.
  const prepare = () => findAnswers().catch(() => {});
  storeEvents.on('notes', prepare, life);
  prepare();
  addEventListener('beforeprint', layOut, { signal: life });
  life.addEventListener('abort', takeAway);
  return async () => {
    await findAnswers();
    print();
  };
}
