/** What the device says of its player. Both can change while the page is open. */
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
const coarsePointer = matchMedia('(pointer: coarse)');

export const wantsLessMotion = () => reducedMotion.matches;
export const hasTouch = () => navigator.maxTouchPoints > 0;
export const usesFingers = () => coarsePointer.matches;
