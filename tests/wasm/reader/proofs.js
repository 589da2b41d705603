/** Has the reader check whatever the engine says of a position, in the page's own words. */
import { proofSentences } from '../../../www/coach/proof-sentences.js';
import { translator } from '../../translator.js';
import { probabilities } from '../engine.js';
import { Reader } from './reader.js';

const SYMBOLS = '012345678HF';
const [english, chinese] = [await translator('en'), await translator('zh-Hans')];
const inWords = (t, language) => (advice) =>
  proofSentences(advice, t, language).map((page) => ({ ...page, text: page.text((cell) => `#${cell}`) }));
export const inEnglish = inWords(english, 'en');
const inChinese = inWords(chinese, 'zh-Hans');

export class Board {
  constructor(width, mines, tiles, shape = 'square') {
    Object.assign(this, { width, mines, tiles, shape, height: tiles.length / width });
    const symbols = Array.from(tiles, (tile, cell) => (cell % width ? '' : '\n') + SYMBOLS[tile]);
    this.text = `${width}x${this.height}x${mines}${shape === 'square' ? '' : shape}${symbols.join('')}\n`;
    this.odds = probabilities(this.text);
  }

  /** From `.mine` text with a space for each line break. */
  static of(text) {
    const [header, ...rows] = text.split(' ');
    const [width, , mines] = header.split('x').map(Number);
    return new Board(
      width,
      mines,
      Array.from(rows.join(''), (symbol) => SYMBOLS.indexOf(symbol)),
    );
  }

  neighbours = (cell) => neighbours(cell, this);

  get flags() {
    return [...this.tiles.keys()].filter((cell) => this.tiles[cell] === 10);
  }
}

/** By shape, whether a cell so many columns to the right and rows down is a neighbour of one in row `y`. */
const TOUCHES = {
  square: (across, down) => Math.max(Math.abs(across), Math.abs(down)) === 1,
  hex: (across, down, y) =>
    down === 0 ? Math.abs(across) === 1 : Math.abs(down) === 1 && [0, y % 2 ? 1 : -1].includes(across),
  wrap: (across, down) => TOUCHES.square(across, down),
  knight: (across, down) => Math.abs(across * down) === 2,
};

export function neighbours(cell, { width, height, shape }) {
  const [x, y, cells] = [cell % width, Math.floor(cell / width), []];
  for (let row = y - 2; row <= y + 2; row++) {
    for (let column = x - 2; column <= x + 2; column++) {
      const isOnBoard = shape === 'wrap' || (column >= 0 && column < width && row >= 0 && row < height);
      if (isOnBoard && TOUCHES[shape](column - x, row - y, y)) {
        cells.push(((row + height) % height) * width + ((column + width) % width));
      }
    }
  }
  return cells.sort((a, b) => a - b);
}

/**
 * Reads the sentences of a hint, an explanation or a check of flags, which must end on what it set out to show.
 * Returns the claims made. `spoil` may change the pages first.
 */
export function readProof(board, advice, spoil = () => {}) {
  // The proof of a flag may lean on no flag, or two could vouch for each other.
  const provesFlag = advice.kind === 'mine' && board.tiles[advice.cell] === 10;
  const reader = new Reader(board, new Set(provesFlag ? [] : board.flags.filter((flag) => board.odds[flag] === 1)));
  const [pages, translated] = [inEnglish(advice), inChinese(advice)];
  for (const told of [pages, translated]) spoil(told);
  const fail = (why, at) => {
    const lines = pages.map(({ text, marks }, page) => `${page === at ? '→' : ' '} ${text} ${[...marks].join(' ')}`);
    throw new Error(`${why}\n${board.text.replaceAll('\n', ' ')}${advice.cell ?? advice.fault}\n${lines.join('\n')}`);
  };
  const claims = pages.map((page, at) => {
    try {
      return reader.read({ en: page.text, 'zh-Hans': translated[at].text }, page);
    } catch (error) {
      return fail(error.message, at);
    }
  });
  const hasArrived =
    advice.fault === 'clash'
      ? String(reader.clashing.toSorted()) === String([...advice.flags].sort())
      : reader.facts.get(advice.cell ?? advice.flags[0]) === (advice.kind === 'mine');
  if (!hasArrived || !reader.isDone) fail('it does not arrive');
  return claims;
}
