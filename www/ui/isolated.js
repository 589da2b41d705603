import { pageWords } from '../language.js';
import { isolatedAmong } from '../words/user-text.js';

/** @param {string} text a user's, which is to stand among the page's words */
export const isolated = (text) => isolatedAmong(pageWords, text);
