import { seconds } from '../../format.js';
import { wordsFrom } from '../../language.js';

const t = wordsFrom('play');

/**
 * The difference of two times as they are shown, in whole hundredths, unless they look the same.
 * @type {(faster: number, slower: number) => string}
 */
export function margin(faster, slower) {
  const hundredths = Math.floor(slower / 10) - Math.floor(faster / 10);
  return hundredths > 0 ? seconds(10 * hundredths) : t('unit.ms', { n: slower - faster });
}
