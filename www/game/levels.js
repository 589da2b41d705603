/** The standard levels, in each shape. */

/**
 * @typedef {import('../engine/core.js').Shape} Shape
 * @typedef {{ width: number, height: number, mines: number, shape?: Shape }} Level
 */

export const LEVELS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
  tall: { width: 10, height: 18, mines: 28 },
  evil: { width: 30, height: 20, mines: 130 },
  ranked: { width: 8, height: 8, mines: 10 },
};

/** @type {Record<string, number[]>} The mines with which the solver wins those levels as often in another shape. */
const MINES = { hex: [12, 44, 100, 31, 130], wrap: [10, 61, 129, 43, 166], knight: [15, 53, 133, 39, 174] };

/** @type {(shape?: Shape) => Record<string, Level>} */
export function levelsIn(shape = 'square') {
  const levels = Object.entries(LEVELS);
  const own = MINES[shape]?.map((mines, at) => [levels[at][0], { ...levels[at][1], mines, shape }]);
  return own ? Object.fromEntries(own) : LEVELS;
}

/** @type {(level: Level) => Level} Picks one out of some options. That of squares names no shape. */
export const levelOf = ({ width, height, mines, shape = 'square' }) => ({
  width,
  height,
  mines,
  ...(shape !== 'square' && { shape }),
});

/** @param {Level} level As a position's header has it. */
export const levelId = (level) => `${level.width}x${level.height}x${level.mines}${levelOf(level).shape ?? ''}`;

/** @param {Level} level */
export const levelKey = (level) =>
  Object.entries(levelsIn(level.shape)).find(([, one]) => levelId(one) === levelId(level))?.[0] ?? 'custom';
