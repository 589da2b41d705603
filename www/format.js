/** Numbers and runs of text, as the page's language writes them. */
import { pageWords } from './language.js';

export const { commaList, decimal, number, paragraph, percent, roundedPercent, seconds } = pageWords;
