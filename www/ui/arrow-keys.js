/** Arrow keys in a table of buttons, whose rows run the way that the page's language does. */
import { t } from '../language.js';

/** @type {(event: KeyboardEvent, columns: number) => number | undefined} How many buttons on a key leads. */
export function stepOfArrow({ key }, columns) {
  const right = t('writing-direction') === 'rtl' ? -1 : 1;
  return { ArrowLeft: -right, ArrowRight: right, ArrowUp: -columns, ArrowDown: columns }[key];
}
