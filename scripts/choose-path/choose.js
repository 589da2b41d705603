/** Fills each place on the path with the best candidate that fits it. */
import { gradePuzzle } from '../../tests/wasm/engine.js';
import { followHints } from './hints.js';
import { coveredSafeCells, rarities, shortness, signature, surprise, unlikeness } from './measures.js';

/**
 * @typedef {import('./candidates.js').Board} Board
 * @typedef {import('./chapters.js').Chapter} Chapter
 * @typedef {import('./measures.js').Entry} Entry
 * @typedef {import('./measures.js').Graded} Graded
 */

const MOST_CLUES = 12;
const MOST_OPEN_SHARE = 0.5;
/** So that even the first puzzle is more than one click. */
const FEWEST_TO_OPEN = 3;

/** @type {(cells: number, rounds: number) => boolean} So that the boards grow with their rounds. */
const suitsRounds = (cells, rounds) => cells >= 9 + 3 * rounds && cells <= 10 + 6 * rounds;

/** @type {(boards: Board[]) => Graded[]} Those whose size suits their rounds, and that are not mostly open. */
export const shortlist = (boards) =>
  boards.flatMap((board) => {
    const cells = board.width * board.height;
    if (board.opened.length > MOST_OPEN_SHARE * cells || coveredSafeCells(board) < FEWEST_TO_OPEN) return [];
    const { pairRounds, deepRounds: deep } = gradePuzzle(board);
    return suitsRounds(cells, pairRounds + deep) ? [{ board, deep, rounds: pairRounds + deep }] : [];
  });

/** @type {(chapter: Chapter, candidates: Graded[]) => Entry[]} Those that fit some place in the chapter. */
export function entriesFor(chapter, candidates) {
  return candidates.flatMap(({ board, deep, rounds }) => {
    if (board.shape !== chapter.shape || !chapter.rounds[deep]?.includes(rounds)) return [];
    const ways = [false, true].map((opensAll) => followHints(board, opensAll));
    const fits = ways.every(
      ({ insights, mostClues }) =>
        mostClues <= MOST_CLUES &&
        insights.every(({ pattern }) => chapter.patterns.includes(pattern)) &&
        (chapter.hasIdea?.(insights, board) ?? true),
    );
    return fits ? [{ board, deep, rounds, insights: ways[0].insights }] : [];
  });
}

/** @type {(chapter: Chapter, entries: Entry[], earlier: Entry[]) => Entry[]} `earlier` are those of other chapters. */
export function choose(chapter, entries, earlier) {
  const rarity = rarities(entries);
  /** @type {Entry[]} */
  const chosen = [];
  for (const [deep, allRounds] of Object.entries(chapter.rounds)) {
    for (const rounds of allRounds) {
      const taken = new Set([...earlier, ...chosen].map(({ board }) => signature(board)));
      const best = entries
        .filter((entry) => entry.deep === Number(deep) && entry.rounds === rounds)
        .map((entry) => ({ entry, score: shortness(entry) + surprise(entry, rarity) + unlikeness(entry, chosen) }))
        .sort((a, b) => b.score - a.score)
        .find(({ entry }) => !taken.has(signature(entry.board)));
      if (!best) throw new Error(`No candidate for ${chapter.id} has ${rounds} rounds, ${deep} of them deep`);
      chosen.push(best.entry);
    }
  }
  return chosen.sort(
    (a, b) => a.deep - b.deep || a.rounds - b.rounds || coveredSafeCells(a.board) - coveredSafeCells(b.board),
  );
}
