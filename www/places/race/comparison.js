/** Two runs side by side: a chart of their pace, and their times at each quarter of the board. */
import { percent, seconds } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { Chart } from '../../ui/chart.js';
import { table } from '../../ui/tables.js';
import { el } from '../../widgets/dom.js';
import { leadInWords } from './bar.js';

const t = wordsFrom('play', 'race');

/** @typedef {import('./ghost.js').Pace} Pace */

const SPLITS = [0.25, 0.5, 0.75, 1];

/** @type {(paces: Pace[], names: string[]) => Element[]} The lead is that of the first. */
export function comparison([first, second], names) {
  const about = t('race.chart', { player: names[1] });
  const chart = new Chart(about, {
    height: 80,
    maxX: Math.max(0, ...first.times, ...second.times),
    minY: 0,
    maxY: first.steps,
  });
  const points = (/** @type {Pace} */ { times }) => [[0, 0], ...times.map((ms, step) => [ms, step + 1])];
  chart.line(points(second), 'line other');
  chart.line(points(first));
  /** @type {[string, ...string[]][]} */
  const rows = SPLITS.map((share) => {
    const [ours, theirs] = [first, second].map(({ times, steps }) => times[Math.ceil(share * steps) - 1]);
    return [
      percent(share),
      ...[ours, theirs].map((ms) => (ms === undefined ? '–' : seconds(ms))),
      ours === undefined || theirs === undefined ? '–' : leadInWords(theirs - ours),
    ];
  });
  return [
    chart.element,
    el('p', { class: 'quiet' }, about),
    table([t('figure.bbbv'), ...names, t('race.lead')], rows, 'race'),
  ];
}
