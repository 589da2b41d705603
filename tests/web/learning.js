/** Playing the exercises of Learn, by what the screen shows. */
import { bestMove, hint, probabilities } from '../wasm/engine.js';
import { expect } from './fixtures.js';

/** The position on the board, read from its cells' labels and the counter, as `.mine` text and by cell. */
export const shownPosition = (player) =>
  player.page.evaluate(() => {
    const rows = [...document.querySelectorAll('[role=row]')].map((row) => [...row.children]);
    const symbol = ({ ariaLabel }) =>
      /^\d/.exec(ariaLabel)?.[0] ??
      (/^(empty|空白)/.test(ariaLabel) ? 0 : /^(flagged|已插旗)/.test(ariaLabel) ? 'F' : 'H');
    const lines = rows.map((row) => row.map(symbol).join(''));
    const mines = Number(document.querySelector('#mines').textContent) + lines.join('').split('F').length - 1;
    return {
      text: [`${lines[0].length}x${lines.length}x${mines}`, ...lines].join('\n'),
      symbols: lines.join(''),
      cells: rows.flat().map((cell) => Number(cell.dataset.cell)),
    };
  });

/** The covered cells whose risk passes `isWanted`. */
export async function cellsByRisk(player, isWanted) {
  const { text, cells, symbols } = await shownPosition(player);
  const odds = probabilities(text);
  return cells.filter((_, at) => symbols[at] === 'H' && isWanted(odds[at]));
}

export const wrongCells = (player) => cellsByRisk(player, (risk) => risk > 0);

export async function answer(player, press = (cell) => player.click(cell)) {
  const { text, cells } = await shownPosition(player);
  const { cell, kind } = hint(text);
  await press(cells[kind === 'safe' ? cell : bestMove(text).cell]);
  return cells[cell];
}

export async function solveExercise(player, press) {
  await expect(player.dock).toContainText(/safe|risk|counter/);
  await answer(player, press);
  await expect(player.dock).toContainText('Right!');
}

export const forward = (player) => player.page.locator('#page-forward').dispatchEvent('click');

export const stored = async (player) => (await player.rows('notes')).find(({ id }) => id === 'learning');
