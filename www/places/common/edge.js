/** Why the best guess is better than the one that was made, in words. */
import { percent } from '../../format.js';
import { wordsFrom } from '../../language.js';

const t = wordsFrom('play');

/** @param {import('../../../pkg/minesweeper.js').Edge} edge */
export const edgeInWords = ({ measure, own, best }) => t(`edge.${measure}`, { own: percent(own), best: percent(best) });
