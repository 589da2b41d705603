/** The figures that the worker works out. */
import { runJob } from '../../engine/jobs.js';
import { percent, seconds, t } from '../../language.js';

/** @type {(list: HTMLElement, save: string) => Promise<void>} */
export async function fillFigures(list, save) {
  const { zini, effectiveClicks, correctness, throughput, estimatedTimeMs, stnb, noFlags } = await runJob('figures', [
    save,
  ]);
  const values = {
    zini,
    effectiveClicks,
    correctness: correctness === null ? null : percent(correctness),
    throughput: throughput?.toFixed(2),
    estimatedTimeMs: estimatedTimeMs === null ? null : seconds(estimatedTimeMs),
    stnb: stnb?.toFixed(2),
    noFlags: t(noFlags ? 'yes' : 'no'),
  };
  for (const [name, value] of Object.entries(values))
    list.querySelector(`[data-figure=${name}]`)?.replaceChildren(String(value ?? '–'));
}
