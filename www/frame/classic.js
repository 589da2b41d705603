/** The Classic theme's styles, and its counters of seven segments a digit. */
import css from '../styles/classic.css?inline';
import { partOf, svg } from '../widgets/dom.js';
import { addStyles } from '../widgets/styles.js';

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

/** @param {string} count a number with one decimal at most, or nothing for a counter that is dark */
function sevenSegments(count) {
  const digits = count.replace(/\D/g, '');
  const symbols =
    count === '' ? '   ' : count.startsWith('-') ? `-${digits.padStart(2, '0')}` : digits.padStart(3, '0');
  const point = /\d\D\d/.test(count) ? `M${(symbols.length - 1) * PITCH - 0.6} 20.4h2.2v2.2h-2.2z` : '';
  return svg(
    'svg',
    { class: 'segments', viewBox: `0 0 ${symbols.length * PITCH + 1} 24`, 'aria-hidden': 'true' },
    svg('path', { d: outline('8'.repeat(symbols.length)) }),
    svg('path', { d: outline(symbols) + point }),
  );
}

/** @param {HTMLElement} counter */
function drawBeside(counter) {
  function draw() {
    counter.nextElementSibling?.remove();
    counter.after(sevenSegments(String(counter.textContent)));
  }
  new MutationObserver(draw).observe(counter, { childList: true });
  draw();
}

/** @type {WeakSet<Node>} */
const dressed = new WeakSet();

/** @param {import('../board/board.js').Board} board A second call does nothing. */
export function addClassicLook({ element, host: { root } }) {
  if (dressed.has(element)) return;
  dressed.add(element);
  addStyles(root, css);
  for (const id of ['mines', 'clock']) drawBeside(partOf(root, id));
}
