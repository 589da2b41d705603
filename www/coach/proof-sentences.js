/** The sentences of a proof as words, and as marks on the cells that they speak of. */

/**
 * @typedef {import('../../pkg/minesweeper.js').ProofPhrase} ProofPhrase
 * @typedef {import('../../pkg/minesweeper.js').ProofSentence} ProofSentence
 * @typedef {import('../board/marks.js').Mark} Mark
 * @typedef {import('../language.js').Translate<'hints'>} Translate
 */

/**
 * Later groups lie over earlier ones.
 * @param {Partial<Record<Mark, Iterable<number>>>} groups
 */
export const marksOf = (groups) =>
  new Map(
    Object.entries(groups).flatMap(([mark, cells]) => [...cells].map((cell) => [cell, /** @type {Mark} */ (mark)])),
  );

/**
 * The sentences that the player pages through; none for a guess.
 * @param {{ sentences: ProofSentence[] }} advice what `hint`, `explain` or `checkChord` returned
 * @param {Translate} t
 */
export const proofSentences = ({ sentences }, t) =>
  sentences.map((sentence) => ({ text: wordsFor(sentence, t), marks: marksFor(sentence) }));

/** @type {(phrase: ProofPhrase, t: Translate) => string} */
function wordsFor({ key, values }, t) {
  const fill = (/** @type {number | ProofPhrase} */ value) => (typeof value === 'number' ? value : wordsFor(value, t));
  return t(`proof.${key}`, Object.fromEntries(Object.entries(values).map(([name, value]) => [name, fill(value)])));
}

/** @param {ProofSentence} sentence */
function marksFor(sentence) {
  const { key, depth, mines, safe } = sentence;
  // Under a supposition nothing is certain, and a green tick would invite a fatal click.
  const found =
    depth > 0
      ? { supposed: mines, 'supposed-safe': safe }
      : { mine: mines, [key === 'wrongFlags' ? 'wrong' : 'safe']: safe };
  return marksOf({
    'known-mine': sentence.knownMines,
    'known-safe': sentence.knownSafe,
    'supposed-before': sentence.supposedMines,
    'supposed-safe-before': sentence.supposedSafe,
    elsewhere: sentence.elsewhere,
    clue: sentence.clues,
    subject: sentence.cells,
    ...found,
  });
}
