/** A set as a link: its title, and its puzzles and questions in their order. */
import * as v from 'valibot';
import { inspect } from '../../engine/core.js';
import { needSolver } from '../../engine/solver.js';
import { LINE, listOf, packedFragment, unpack } from '../../share/packed.js';
import { DRAFT_SIDES, MOST_ITEMS } from '../../store/note-forms.js';
import { textThat } from '../../store/schemas.js';
import { stateOfPosition } from '../common/scenes.js';

/** @param {string} save */
const isNewPuzzle = (save) =>
  inspect(save, (game) => {
    const { puzzle, moves, status, width, height } = game.state();
    return puzzle !== null && moves === 0 && status === 'playing' && Math.max(width, height) <= DRAFT_SIDES.max;
  });

/** @param {string} position */
const isPosition = (position) => stateOfPosition(position).tiles.length > 0;

const ITEM = v.union([v.object({ save: textThat(isNewPuzzle) }), v.object({ position: textThat(isPosition) })]);
const SET = v.object({ title: LINE, items: listOf(ITEM, 1, MOST_ITEMS) });

/** @param {Pick<import('../../store/sets.js').PuzzleSet, 'title' | 'items'>} set */
export const setFragment = ({ title, items }) => packedFragment('set', { title: title.trim(), items });

/** @type {(sealed: string, signal: AbortSignal) => Promise<v.InferOutput<typeof SET>>} */
export async function readSet(sealed, signal) {
  await needSolver();
  return unpack(sealed, SET, signal);
}
