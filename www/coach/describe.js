/** `minesweeper/words`: proofs as text, for programs. */
import { chooseLanguage } from '../words/choose-language.js';
import { languages, wordsWith } from '../words/parts.js';
import { Words } from '../words/words.js';
import { cellsWith, stepsInWords } from './narration.js';
import { proofSentences } from './proof-sentences.js';

export { languages };

const wordsOn = wordsWith('hints');

/** @type {(message: string) => Error} In the shape of the engine's errors. */
const badArgument = (message) => Object.assign(new TypeError(message), { code: 'bad-argument' });

/**
 * A text for each sentence of a proof. It goes on to say where its new letters and groups are, and the cells that it decides.
 * @param {Pick<import('../../pkg/minesweeper.js').Explanation, 'width' | 'sentences'>} advice
 * @param {string} [language]
 */
export async function describe(advice, language = 'en') {
  const { width, sentences } = Object(advice);
  // JSON turns its typed arrays into plain objects.
  const isWhole = Array.isArray(sentences) && sentences.every((one) => Symbol.iterator in Object(one?.clues));
  if (!isWhole || !Number.isInteger(width))
    throw badArgument('describe takes what hint, explain or checkChord returned');
  const tag = chooseLanguage([language], languages(), '');
  if (!tag) throw badArgument(`the language must be one of ${languages().join(', ')}`);
  const words = new Words();
  await words.setLanguage(tag);
  const { t, paragraph } = wordsOn({ words });
  const namePlace = (/** @type {number} */ cell) => words.place([cell % width, Math.floor(cell / width)]);
  const steps = proofSentences(advice, t, tag);
  /** @type {Set<number>} */
  const located = new Set();
  return stepsInWords({ words, namePlace }, steps).map(({ text, places }, at) => {
    const fresh = cellsWith(steps[at].marks, 'lettered').filter((cell) => !located.has(cell));
    for (const cell of fresh) located.add(cell);
    const key = fresh.map((cell) =>
      t('letter.at', { letter: String(steps[at].letters.get(cell)), place: namePlace(cell) }),
    );
    return paragraph(text, ...key, ...places);
  });
}
