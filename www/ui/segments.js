/** A counter's digits as seven segments each, for the Classic theme. */
import { svg } from './dom.js';

const ACROSS = 'm.4 0 1.4-1.4h5.4l1.4 1.4-1.4 1.4h-5.4z';
const UPRIGHT = 'm0 .4 1.4 1.4v5.4l-1.4 1.4-1.4-1.4v-5.4z';
/** From the top clockwise, and then the middle. */
const SEGMENTS = [
  `m0 0${ACROSS}`,
  `m9 0${UPRIGHT}`,
  `m9 9${UPRIGHT}`,
  `m0 18${ACROSS}`,
  `m0 9${UPRIGHT}`,
  `m0 0${UPRIGHT}`,
  `m0 9${ACROSS}`,
];
/** The segments of 0 to 9, and of the minus sign. */
const LIT = '012345 12 01346 01236 1256 02356 023456 012 0123456 012356 6'.split(' ');
const PITCH = 14;

/** @param {string} symbols digits, minus signs and spaces */
const outline = (symbols) =>
  [...symbols]
    .flatMap((symbol, place) =>
      [...(LIT['0123456789-'.indexOf(symbol)] ?? '')].map(
        (segment) => `M${place * PITCH + 3} 3${SEGMENTS[Number(segment)]}`,
      ),
    )
    .join('');

/** @param {string} count a whole number, or nothing for a counter that is dark */
export function sevenSegments(count) {
  const symbols =
    count === '' ? '   ' : count.startsWith('-') ? `-${count.slice(1).padStart(2, '0')}` : count.padStart(3, '0');
  return svg(
    'svg',
    { class: 'segments', viewBox: `0 0 ${symbols.length * PITCH + 1} 24`, 'aria-hidden': 'true' },
    svg('path', { d: outline('8'.repeat(symbols.length)) }),
    svg('path', { d: outline(symbols) }),
  );
}
