/** What the two presses do at the moment, in words. Every tip goes by `board.flagMode`, as the presses themselves do. */
import { t } from '../language.js';
import { usesFingers } from '../ui/device.js';

/** @type {(board: import('./board.js').Board, input?: string) => string} */
export const howToPress = ({ flagMode }, input = usesFingers() ? 'touch' : 'mouse') =>
  t(flagMode ? `presses.flag.${input}` : `presses.open.${input}`);
