/** What the two presses do at the moment, in words. Every tip goes by `board.flagMode`, as the presses themselves do. */
import { usesFingers } from '../widgets/device.js';

/** @type {(board: import('./board.js').Board, input?: string) => string} */
export const howToPress = ({ flagMode, words: { t } }, input = usesFingers() ? 'touch' : 'mouse') =>
  t(flagMode ? `presses.flag.${input}` : `presses.open.${input}`);
