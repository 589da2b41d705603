/** Positions as players reach them, with flags as players plant them. */
import { deal } from '../engine.js';
import { Board, neighbours } from './proofs.js';

const LEVELS = [
  [5, 5, 6],
  [6, 5, 8],
  [7, 7, 12],
  [9, 9, 10],
  [9, 9, 16],
  [9, 9, 21],
  [8, 6, 14],
  [12, 10, 25],
];
const SHAPES = ['square', 'square', 'square', 'hex', 'wrap', 'knight'];
const [COVERED, FLAG] = [9, 10];

/** The positions of one game, mostly those in which single numbers have run out. It guesses by peeking. */
function* positionsOfGame([width, height, mines], shape, random) {
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const first = random.pick(cells);
  const options = { width, height, mines, shape, deal: 'safe', seed: String(random.below(1e9)) };
  const layout = new Set(deal(options, first % width, Math.floor(first / width)));
  const around = cells.map((cell) => neighbours(cell, { width, height, shape }));
  const tiles = cells.map(() => COVERED);
  const found = new Set();
  function open(cell) {
    if (tiles[cell] !== COVERED) return;
    tiles[cell] = around[cell].filter((near) => layout.has(near)).length;
    if (tiles[cell] === 0) around[cell].forEach(open);
  }
  function playSingle(cell) {
    const undecided = around[cell].filter((near) => tiles[near] === COVERED && !found.has(near));
    const need = tiles[cell] - around[cell].filter((near) => found.has(near)).length;
    if (tiles[cell] === COVERED || undecided.length === 0 || (need > 0 && need < undecided.length)) return false;
    for (const near of undecided) need === 0 ? open(near) : found.add(near);
    return true;
  }
  const unopened = () => cells.filter((cell) => tiles[cell] === COVERED && !layout.has(cell));
  for (open(first); unopened().length > 0; open(random.pick(unopened()) ?? first)) {
    if (random.below(3) === 0) yield { tiles, layout };
    while (cells.filter(playSingle).length > 0);
    if (unopened().length > 0) yield { tiles, layout };
  }
}

/** Numbers shown here and there, which makes for far harder proofs than play does. */
function scattered([width, height, mines], shape, random) {
  const layout = new Set(deal({ width, height, mines, shape, deal: 'random', seed: String(random.below(1e9)) }, 0, 0));
  const tiles = Array.from({ length: width * height }, (_, cell) => {
    const number = neighbours(cell, { width, height, shape }).filter((near) => layout.has(near)).length;
    return layout.has(cell) || number === 0 || random.below(2) ? COVERED : number;
  });
  return [{ tiles, layout }];
}

/** The ways in which players flag. Each says whether a covered cell gets one. */
const FLAGGINGS = {
  no: () => false,
  some: ({ isCertain }, random) => isCertain && random.below(2) === 0,
  all: ({ isCertain }) => isCertain,
  lucky: ({ isMine }, random) => isMine && random.below(4) > 0,
  wrong: ({ isCertain, isSafe }, random) => random.below(isCertain ? 2 : isSafe ? 12 : 7) === 0,
};

/** Without end. */
export function* flaggedBoards(random) {
  for (;;) {
    const [level, shape] = [random.pick(LEVELS), random.pick(SHAPES)];
    const positions = level[0] < 8 && random.below(4) === 0 ? scattered : positionsOfGame;
    for (const { tiles, layout } of positions(level, shape, random)) {
      const { odds } = new Board(level[0], level[2], tiles, shape);
      const flaggings = odds.includes(0) ? Object.values(FLAGGINGS) : random.below(8) ? [] : [FLAGGINGS.wrong];
      for (const flags of flaggings) {
        const about = (cell) => ({ isCertain: odds[cell] === 1, isSafe: odds[cell] === 0, isMine: layout.has(cell) });
        const flagged = tiles.map((tile, cell) => (tile === COVERED && flags(about(cell), random) ? FLAG : tile));
        yield new Board(level[0], level[2], flagged, shape);
      }
    }
  }
}
