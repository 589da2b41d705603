/** The figures that the worker works out. */
import { runJob } from '../../engine/jobs.js';
import { decimal, percent, seconds } from '../../format.js';
import { t } from '../../language.js';

/** @type {(list: HTMLElement, save: string) => Promise<void>} */
export async function fillFigures(list, save) {
  const { zini, effectiveClicks, correctness, throughput, estimatedTimeMs, stnb, noFlags } = await runJob('figures', [
    save,
  ]);
  const values = {
    zini,
    effectiveClicks,
    correctness: correctness === null ? null : percent(correctness),
    throughput: throughput === null ? null : decimal(throughput, 2),
    estimatedTimeMs: estimatedTimeMs === null ? null : seconds(estimatedTimeMs),
    stnb: stnb === null ? null : decimal(stnb, 2),
    noFlags: t(noFlags ? 'yes' : 'no'),
  };
  for (const [name, value] of Object.entries(values))
    list.querySelector(`[data-figure=${name}]`)?.replaceChildren(String(value ?? '–'));
}
