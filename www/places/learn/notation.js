/** How lessons write their boards and name their cells. */

/**
 * Rows are parted by spaces. A digit is an open cell, `F` a flag, `*` a covered mine and `.` a covered safe cell.
 * @param {string} drawing
 */
export function readDrawing(drawing) {
  const rows = drawing.split(' ');
  const cellsOf = (/** @type {RegExp} */ wanted) =>
    [...rows.join('')].flatMap((symbol, cell) => (wanted.test(symbol) ? cell : []));
  return {
    width: rows[0].length,
    height: rows.length,
    mineCells: cellsOf(/[*F]/),
    opened: cellsOf(/\d/),
    flags: cellsOf(/F/),
  };
}

/**
 * A step's cells by mark. `b3` is the second column of the third row.
 * @param {import('./course.js').Step} step
 */
export function markedCells({ board, marks = {} }) {
  const cellAt = (/** @type {string} */ name) =>
    (Number(name[1]) - 1) * board.indexOf(' ') + 'abcdefghi'.indexOf(name[0]);
  return Object.fromEntries(Object.entries(marks).map(([mark, names]) => [mark, names.split(' ').map(cellAt)]));
}
