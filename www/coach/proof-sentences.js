/** The sentences of a proof as words, as marks on the cells that they speak of, and as letters and outlined groups. */

/**
 * @typedef {import('../../pkg/minesweeper.js').ProofPhrase} ProofPhrase
 * @typedef {import('../../pkg/minesweeper.js').ProofSentence} ProofSentence
 * @typedef {import('../board/marks.js').Mark} Mark
 * @typedef {import('../words/parts.js').Translate<'hints'>} Translate
 * @typedef {(cell: number) => string} NamePlace
 *
 * @typedef {object} Told
 * @property {(namePlace: NamePlace) => string} text in which a letter stands in square brackets
 * @property {Map<number, Mark>} marks
 * @property {Map<number, string>} letters of all the numbers in the proof, by cell
 * @property {import('../../pkg/minesweeper.js').OutlinedGroup[]} groups
 * @property {number} depth
 */

/** Without I and O, which would be read as digits. */
const ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZ';

/** A letter in a sentence. */
export const LETTER = /\[([A-Z]\d*)\]/g;

/** @param {number} at After Z comes A2. */
const letterAt = (at) =>
  ALPHABET[at % ALPHABET.length] + (at < ALPHABET.length ? '' : Math.floor(at / ALPHABET.length) + 1);

/** @type {(text: import('./pages.js').Page['text'], namePlace: NamePlace) => string} */
export const textOf = (text, namePlace) => (typeof text === 'string' ? text : text(namePlace));

/** @param {string} letter */
export const hueOf = (letter) => ALPHABET.indexOf(letter[0]);

/**
 * Later groups lie over earlier ones.
 * @param {Partial<Record<Mark, Iterable<number>>>} groups
 */
export const marksOf = (groups) =>
  new Map(
    Object.entries(groups).flatMap(([mark, cells]) => [...cells].map((cell) => [cell, /** @type {Mark} */ (mark)])),
  );

/** @param {ProofSentence[]} sentences Each number gets the next letter when it is first used. */
export const lettersOf = (sentences) =>
  new Map([...new Set(sentences.flatMap(({ clues }) => [...clues]))].map((cell, at) => [cell, letterAt(at)]));

/**
 * The sentences that the player pages through; none for a guess.
 * @param {{ sentences: ProofSentence[] }} advice what `hint`, `explain` or `checkChord` returned
 * @param {Translate} t
 * @param {string} locale
 * @returns {Told[]}
 */
export function proofSentences({ sentences }, t, locale) {
  const [letters, lists] = [lettersOf(sentences), new Intl.ListFormat(locale)];
  const named = (/** @type {number[]} */ cells) => lists.format(cells.map((cell) => `[${letters.get(cell)}]`));
  return sentences.map((sentence) => {
    const { clues, groups, mines, safe, depth } = sentence;
    /** @param {NamePlace} namePlace */
    const words = (namePlace) =>
      wordsFor(sentence, t, {
        clues: named([...clues]),
        groups: named(groups.map(({ clue }) => clue)),
        groupCount: groups.length,
        place: namePlace(mines[0] ?? safe[0] ?? 0),
      });
    /** @param {NamePlace} namePlace */
    const text = (namePlace) =>
      sentence.countsBeyond ? t('proof.beyond', { sentence: words(namePlace) }) : words(namePlace);
    return { text, marks: marksFor(sentence), letters, groups: groups.filter(({ cells }) => cells.length > 0), depth };
  });
}

/** @type {(phrase: ProofPhrase, t: Translate, names: Record<string, string | number>) => string} */
function wordsFor({ key, values }, t, names) {
  const filled = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'number' ? value : wordsFor(value, t, names),
  ]);
  return t(`proof.${key}`, { ...names, ...Object.fromEntries(filled) });
}

/** @param {ProofSentence} sentence */
function marksFor(sentence) {
  const { key, depth, mines, safe } = sentence;
  // Under a supposition nothing is certain, and a green tick would invite a fatal click.
  const found =
    depth > 0
      ? { supposed: mines, 'supposed-safe': safe }
      : { mine: mines, [key === 'wrongFlags' ? 'wrong' : 'safe']: safe };
  // A group has its outline. Only the cells that groups share need a mark as well.
  const outlined = new Set(sentence.groups.flatMap(({ cells }) => [...cells]));
  const isBare = (/** @type {number} */ cell) => !outlined.has(cell);
  return marksOf({
    'known-mine': sentence.knownMines,
    'known-safe': sentence.knownSafe,
    'supposed-before': sentence.supposedMines,
    'supposed-safe-before': sentence.supposedSafe,
    elsewhere: key === 'overlap' ? [] : sentence.elsewhere,
    lettered: sentence.clues,
    subject: key === 'overlap' ? sentence.cells : sentence.cells.filter(isBare),
    ...found,
  });
}
