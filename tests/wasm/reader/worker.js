/** Reads the hints of one seed, in a thread of its own, and reports how often each claim was made. */
import assert from 'node:assert/strict';
import { parentPort, workerData } from 'node:worker_threads';
import { seededRandom } from '../../random.js';
import { checkChord, explain, hint } from '../engine.js';
import { flaggedBoards } from './positions.js';
import { readProof } from './proofs.js';

/** The steps that are not folded rest only on flags and on one another. */
function checkFolding(board, { steps }) {
  const told = new Set(board.flags);
  for (const { mines, safe, tally } of steps.filter((step) => !step.folded)) {
    const premises = tally ? [...tally.knownMines, ...tally.knownSafe] : [];
    assert.ok(
      premises.every((cell) => told.has(cell)),
      board.text,
    );
    for (const cell of [...mines, ...safe]) told.add(cell);
  }
}

/** Whether one number and its right flags prove a move. */
const hasNumberMetByFlags = ({ tiles, odds, neighbours }) =>
  tiles.some((number, cell) => {
    if (number === 0 || number > 8) return false;
    const covered = neighbours(cell).filter((near) => tiles[near] > 8);
    return (
      covered.length > number && covered.filter((near) => tiles[near] === 10 && odds[near] === 1).length === number
    );
  });

const random = seededRandom(workerData.seed);
const counts = { hints: 0, explanations: 0, checks: 0 };
const claims = new Map();

function read(what, board, advice) {
  if (!advice?.sentences.length) return;
  for (const [words] of readProof(board, advice)) claims.set(words, (claims.get(words) ?? 0) + 1);
  counts[what]++;
}

for (const board of flaggedBoards(random)) {
  const { text, tiles, odds, flags } = board;
  const advice = hint(text, random.below(tiles.length));
  read('hints', board, advice);
  checkFolding(board, advice);
  assert.ok(
    !hasNumberMetByFlags(board) || /^(done|blank)(,wrongFlags)?$/.test(advice.sentences.map(({ key }) => key)),
    text,
  );
  read('checks', board, advice.flagCheck);
  assert.equal(
    advice.flagCheck?.fault === 'wrong',
    flags.some((flag) => odds[flag] === 0),
    text,
  );
  if (random.below(8) === 0) {
    const certain = random.pick([...tiles.keys()].filter((cell) => odds[cell] === 0 || odds[cell] === 1));
    if (certain !== undefined) read('explanations', board, explain(text, certain));
    const chorded = random.pick(flags.flatMap(board.neighbours).filter((cell) => tiles[cell] <= 8));
    if (chorded !== undefined) read('checks', board, checkChord(text, chorded));
  }
  if (counts.hints === workerData.hints) break;
}
parentPort.postMessage({ counts, claims });
