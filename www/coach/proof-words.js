/** Looks up the words for the sentences of a proof. */

/** @typedef {import('../../pkg/minesweeper.js').ProofPhrase} ProofPhrase */
/** @typedef {import('../../pkg/minesweeper.js').ProofSentence} ProofSentence */
/** @typedef {(key: string, params?: Record<string, string | number>) => string} Translate */

/**
 * A sentence, and the cells that it speaks of. Where `depth` is above 0, `mines` and `safe` hold only if what is
 * supposed of the `supposed` cells does.
 * @typedef {object} Sentence
 * @property {string} text
 * @property {number[]} clues The numbers that it uses.
 * @property {number[]} cells Covered cells that it points at without deciding them.
 * @property {number[]} mines
 * @property {number[]} safe
 * @property {number[]} supposed
 * @property {number} depth How many suppositions are open.
 */

/**
 * The sentences that the player pages through; none for a guess.
 * @param {{ sentences: ProofSentence[] }} advice What `hint` or `explain` returned.
 * @param {Translate} t
 * @returns {Sentence[]}
 */
export function proofSentences(advice, t) {
  return advice.sentences.map((sentence) => ({
    text: wordsFor(sentence, t),
    clues: [...sentence.clues],
    cells: [...sentence.cells],
    mines: [...sentence.mines],
    safe: [...sentence.safe],
    supposed: [...sentence.supposed],
    depth: sentence.depth,
  }));
}

/**
 * @param {ProofPhrase} phrase
 * @param {Translate} t
 * @returns {string}
 */
function wordsFor({ key, values }, t) {
  const fill = (/** @type {number | ProofPhrase} */ value) => (typeof value === 'number' ? value : wordsFor(value, t));
  return t(`proof.${key}`, Object.fromEntries(Object.entries(values).map(([name, value]) => [name, fill(value)])));
}
