/** A game's figures, each with its meaning, as results and reviews list them. */
import { decimal, roundedPercent } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { el } from '../../widgets/dom.js';

const t = wordsFrom('play');

/** @type {(summary: import('../../engine/core.js').Summary) => [name: string, value: string][]} */
export const speedFigures = ({ bbbvPerSecond, efficiency }) => [
  ['rate', bbbvPerSecond === null ? '–' : decimal(bbbvPerSecond, 2)],
  ['efficiency', efficiency === null ? '–' : roundedPercent(efficiency)],
];

/** @param {{ bbbv: number, solvedBbbv: number }} game Speeds come from the solved part, which a win by flags leaves short too. */
export const writeBbbv = ({ bbbv, solvedBbbv }) => (solvedBbbv === bbbv ? String(bbbv) : `${solvedBbbv}/${bbbv}`);

const FROM_WORKER = ['zini', 'effectiveClicks', 'correctness', 'throughput', 'estimatedTimeMs', 'stnb', 'noFlags'];

/** @type {(summary: import('../../engine/core.js').Summary) => HTMLElement} Some wait for `fillFigures`. */
export function figureList(summary) {
  const figures = [['bbbv', writeBbbv(summary)], ...speedFigures(summary), ...FROM_WORKER.map((name) => [name, '…'])];
  const rows = figures.flatMap(([name, value]) => [
    el('dt', {}, t(`figure.${name}`), ' ', el('span', { 'data-figure': name }, value)),
    el('dd', { class: 'quiet' }, t(`figure.${name}.about`)),
  ]);
  return el('dl', { class: 'explained' }, ...rows);
}

/** @type {(element: HTMLElement, run: () => unknown) => void} So that the worker is left alone unless the player looks. */
export function onceShown(element, run) {
  const watcher = new ResizeObserver(() => {
    if (element.offsetWidth === 0) return;
    watcher.disconnect();
    run();
  });
  watcher.observe(element);
}
