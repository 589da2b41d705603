/** The controls that run and step through a timeline. */
import { button, el, icon, iconButton } from '../widgets/dom.js';
import { wordsWith } from '../words/parts.js';

const wordsOn = wordsWith('hints', 'review');

const SPEEDS = [1, 2, 4, 8, 0.5];

/** @type {(board: import('../board/board.js').Board, timeline: import('../game/timeline.js').Timeline) => HTMLElement[]} */
export function transport(board, timeline) {
  const { t } = wordsOn(board);
  const { length } = timeline.moves;
  const slider = el('input', {
    id: 'timeline',
    type: 'range',
    min: 0,
    max: length,
    'aria-label': t('review.timeline'),
  });
  slider.oninput = () => timeline.seek(slider.valueAsNumber);
  const toggle = iconButton('play', t('review.run'), () => {
    if (timeline.isPlaying) timeline.seek(timeline.at);
    else timeline.run();
  });
  function showToggle() {
    toggle.replaceChildren(icon(timeline.isPlaying ? 'pause' : 'play'));
    toggle.ariaLabel = toggle.title = t(timeline.isPlaying ? 'pause' : 'review.run');
  }
  const speed = button('1×', () => {
    timeline.speed = SPEEDS[(SPEEDS.indexOf(timeline.speed) + 1) % SPEEDS.length];
    speed.textContent = `${board.words.number(timeline.speed)}×`;
  });
  speed.title = t('speed');
  speed.classList.add('speed');
  timeline.on('switched', showToggle);
  timeline.on('stepped', () => {
    slider.valueAsNumber = timeline.at;
    slider.ariaValueText = timeline.at < length ? t('review.move', { n: timeline.at + 1 }) : t('review.end');
  });
  const back = iconButton('left', t('review.previous'), () => timeline.seek(timeline.at - 1));
  const forward = iconButton('right', t('review.next'), () => timeline.seek(timeline.at + 1));
  return [toggle, back, slider, forward, speed];
}
